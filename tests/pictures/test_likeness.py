"""The same picture saved again, told from one that was changed."""

import io
import math
from random import Random

import pytest
from PIL import Image, ImageFilter

from skillnet.documents.pictures import encoding, likeness
from tests.support.pictures import diagram, saved

LARGE = (1600, 1200)


def photo():
    grain = Image.frombytes("RGB", (200, 150), Random(1).randbytes(200 * 150 * 3))
    return Image.blend(grain.resize(LARGE).filter(ImageFilter.SMOOTH), diagram(size=LARGE), 0.6)


def are_same(*files):
    one, other = (Image.open(io.BytesIO(encoding.encoded(encoding.fitted(it)))) for it in files)
    distance = math.dist(likeness.sketch_of(one), likeness.sketch_of(other))
    return distance <= likeness.FARTHEST_SKETCH and likeness.look_alike(one, other)


@pytest.mark.parametrize("make", [diagram, photo])
@pytest.mark.parametrize(
    "again",
    [
        lambda it: saved(it, "JPEG", quality=90),
        lambda it: saved(it, "JPEG", quality=50),
        lambda it: saved(it.resize((it.width // 2, it.height // 2))),
        lambda it: saved(it.resize((int(it.width * 0.73), int(it.height * 0.73))), "JPEG"),
    ],
    ids=["fine JPEG", "coarse JPEG", "halved", "smaller JPEG"],
)
def test_a_picture_saved_again_is_the_same(make, again):
    assert are_same(saved(make()), again(make()))


def recoloured():
    red, green, blue = diagram().split()
    return Image.merge("RGB", (green, red, blue))


@pytest.mark.parametrize(
    "changed",
    [
        diagram("8 mm"),
        diagram("5 mm"),
        diagram("6 cm"),
        diagram("6 mm", (640, 400)),
        diagram().transpose(Image.Transpose.FLIP_LEFT_RIGHT),
        recoloured(),
    ],
    ids=["6 to 8", "6 to 5", "unit", "shape", "mirrored", "colour"],
)
def test_a_change_is_seen_however_it_was_saved(changed):
    assert not are_same(saved(diagram("6 mm")), saved(changed))
    assert not are_same(saved(diagram("6 mm")), saved(changed, "JPEG", quality=60))


def test_a_small_figure_that_changes_on_a_large_picture_is_seen():
    def labelled(label):
        image = photo()
        image.paste(diagram(label, (480, 360)).crop((0, 0, 120, 60)), (900, 1100))
        return saved(image, "JPEG")

    assert not are_same(labelled("30 kg"), labelled("80 kg"))
