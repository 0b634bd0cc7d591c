"""Short manuals in languages that code has no rules for. A model wrote them."""

FRENCH = """# Manuel de l'entrepôt

## Port des charges

Ne soulevez jamais plus de 25 kg seul. Pliez les genoux et gardez le dos droit.
Pour une charge plus lourde, demandez de l'aide ou utilisez le transpalette.

## Chariots élévateurs

Seules les personnes autorisées conduisent les chariots. La vitesse est limitée à 7,5 km/h.

### Avant de démarrer

1. Vérifiez les freins et le klaxon.
2. Attachez votre ceinture.

## En cas d'incendie

Déclenchez l'alarme, puis sortez par l'issue la plus proche
"""
CHINESE = """# 仓库安全手册

## 搬运重物

单人搬运不得超过25公斤。弯曲膝盖并保持背部挺直。更重的货物必须请同事帮忙。

## 叉车

只有经过授权的人员才能驾驶叉车。开车前必须检查刹车和喇叭。

## 火灾

发现火灾时应立即拉响警报，然后从最近的出口撤离。
"""
ARABIC = """# دليل السلامة في المستودع

## رفع الأحمال

لا ترفع أكثر من ٢٥ كيلوغرامًا بمفردك. اثنِ ركبتيك وحافظ على استقامة ظهرك.

## الرافعات الشوكية

لا يقود الرافعة إلا الموظفون المصرح لهم. يجب فحص الفرامل قبل التشغيل.

## الحريق

أطلق جرس الإنذار ثم اخرج من أقرب مخرج.
"""
MANUALS = {"fr": FRENCH, "zh": CHINESE, "ar": ARABIC}


def headings(manual):
    return [line[3:] for line in manual.splitlines() if line.startswith("## ")]


def passages(manual):
    lines = (line.lstrip("12. ") for line in manual.splitlines() if line and line[0] != "#")
    return [passage for line in lines for passage in line.split("。")]
