"""The sample company's logo: an apple."""

from io import BytesIO

from PIL import Image, ImageDraw

from skillnet_infra.demo.api import Api, Site


def upload_logo(site: Site, admin: Api) -> None:
    picture, file = Image.new("RGB", (1024, 1024), "white"), BytesIO()
    pen = ImageDraw.Draw(picture)
    pen.line((512, 340, 470, 110), "#6b4423", 48)
    pen.ellipse((540, 70, 820, 220), "#3f8f3a")
    for left in (110, 370):
        pen.ellipse((left, 270, left + 544, 960), "#c8352b")
    picture.save(file, "PNG")
    admin.put_file("/settings/logo", file.getvalue())
