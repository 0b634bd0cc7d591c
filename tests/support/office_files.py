"""What Word and PowerPoint can save, and python-docx and python-pptx have no call for."""

import base64
import io
import random

from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from lxml import etree
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.opc.package import Part as SlidePart
from pptx.opc.packuri import PackURI as SlideURI
from pptx.util import Inches, Pt

from tests.support.manual_files import slides

_OPEN = "http://schemas.openxmlformats.org"
_MICROSOFT = "http://schemas.microsoft.com/office"
NAMESPACES = " ".join(
    f'xmlns:{prefix}="{address}"'
    for prefix, address in {
        "w": f"{_OPEN}/wordprocessingml/2006/main",
        "m": f"{_OPEN}/officeDocument/2006/math",
        "r": f"{_OPEN}/officeDocument/2006/relationships",
        "a": f"{_OPEN}/drawingml/2006/main",
        "c": f"{_OPEN}/drawingml/2006/chart",
        "dgm": f"{_OPEN}/drawingml/2006/diagram",
        "wp": f"{_OPEN}/drawingml/2006/wordprocessingDrawing",
        "p": f"{_OPEN}/presentationml/2006/main",
        "mc": f"{_OPEN}/markup-compatibility/2006",
        "w14": f"{_MICROSOFT}/word/2010/wordml",
        "wps": f"{_MICROSOFT}/word/2010/wordprocessingShape",
        "a14": f"{_MICROSOFT}/drawing/2010/main",
        "v": "urn:schemas-microsoft-com:vml",
    }.items()
)


def elements(markup):
    return list(parse_xml(f"<w:body {NAMESPACES}>{markup}</w:body>"))


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content, properties=""):
    inner = "".join(it if it.startswith("<") else run(it) for it in content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{inner}</w:p>"


def cell(*lines, properties=""):
    inner = "".join(it if it.startswith("<") else paragraph(it) for it in lines)
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{inner}</w:tc>"


def table(*rows, widths=()):
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    cells = ("".join(it if it.startswith("<") else cell(it) for it in row) for row in rows)
    lines = "".join(f"<w:tr>{it}</w:tr>" for it in cells)
    return f"<w:tbl><w:tblGrid>{grid}</w:tblGrid>{lines}</w:tbl>"


def append(document, *markup):
    for element in elements("".join(markup)):
        document.element.body.sectPr.addprevious(element)
    return document


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def fraction(above, below):
    return f"<m:f><m:num>{math(above)}</m:num><m:den>{math(below)}</m:den></m:f>"


def checkbox(ticked):
    state = f'<w14:checkbox><w14:checked w14:val="{int(ticked)}"/></w14:checkbox>'
    shown = run("☒" if ticked else "☐")
    return f"<w:sdt><w:sdtPr>{state}</w:sdtPr><w:sdtContent>{shown}</w:sdtContent></w:sdt>"


def numbered(document, *levels):
    """Defines a list of `(format, pattern)` levels, and gives a maker of its items."""
    defined = "".join(
        f'<w:lvl w:ilvl="{at}"><w:numFmt w:val="{form}"/><w:lvlText w:val="{pattern}"/></w:lvl>'
        for at, (form, pattern) in enumerate(levels)
    )
    document.part.numbering_part.element.extend(
        elements(
            f'<w:abstractNum w:abstractNumId="90">{defined}</w:abstractNum>'
            '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'
        )
    )
    return lambda depth, text: paragraph(
        text, properties=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="90"/></w:numPr>'
    )


def drawing(content, left=0, top=0, height=1):
    place = "".join(
        f"<wp:position{axis}><wp:posOffset>{Inches(at)}</wp:posOffset></wp:position{axis}>"
        for axis, at in (("H", left), ("V", top))
    )
    return (
        f'<w:drawing><wp:anchor>{place}<wp:extent cx="{Inches(2)}" cy="{Inches(height)}"/>'
        f"<a:graphic><a:graphicData>{content}</a:graphicData></a:graphic></wp:anchor></w:drawing>"
    )


def text_box(content, **place):
    """Twice, as Word saves it: once more for older programs."""
    box = f"<w:txbxContent>{content}</w:txbxContent>"
    return (
        '<w:r><mc:AlternateContent><mc:Choice Requires="wps">'
        f"{drawing(f'<wps:wsp><wps:txbx>{box}</wps:txbx></wps:wsp>', **place)}</mc:Choice>"
        f"<mc:Fallback><w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict>"
        "</mc:Fallback></mc:AlternateContent></w:r>"
    )


def word_part(document, name, content):
    part = Part(PackURI(f"/word/{name}.xml"), "application/xml", content, document.part.package)
    return document.part.relate_to(part, f"{_OPEN}/officeDocument/2006/relationships/{name}")


def footnote(document, text):
    note = f'<w:footnote w:id="2">{paragraph(text)}</w:footnote>'
    word_part(document, "footnotes", f"<w:footnotes {NAMESPACES}>{note}</w:footnotes>".encode())
    return '<w:r><w:footnoteReference w:id="2"/></w:r>'


def smart_art(*boxes):
    """Of `(text, parent)`, stored in another order than it is shown."""
    points = "".join(
        f'<dgm:pt modelId="{text}"><dgm:t><a:p><a:r><a:t>{text}</a:t></a:r></a:p></dgm:t></dgm:pt>'
        for text, _ in reversed(boxes)
    )
    links = "".join(
        f'<dgm:cxn srcId="{parent or "root"}" destId="{text}" srcOrd="{at}"/>'
        for at, (text, parent) in reversed(list(enumerate(boxes)))
    )
    return (
        f'<dgm:dataModel {NAMESPACES}><dgm:ptLst>{points}<dgm:pt modelId="root" type="doc"/>'
        f"</dgm:ptLst><dgm:cxnLst>{links}</dgm:cxnLst></dgm:dataModel>"
    ).encode()


def blank_slide(deck, title):
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = title
    return slide


def add_box(shapes, text, left, top, *, height=0.5, size=18):
    box = shapes.add_textbox(Inches(left), Inches(top), Inches(4), Inches(height))
    box.text = text
    for line in box.text_frame.paragraphs:
        line.runs[0].font.size = Pt(size)
    return box


def add_chart(slide, title, categories, form="General", **series):
    data = CategoryChartData(number_format=form)
    data.categories = categories
    for name, values in series.items():
        data.add_series(name, values)
    kind = XL_CHART_TYPE.COLUMN_CLUSTERED
    chart = slide.shapes.add_chart(kind, 0, Inches(2), Inches(4), Inches(3), data).chart
    chart.chart_title.text_frame.text = title
    return chart


def word_chart(document, *arguments, **series):
    chart = add_chart(blank_slide(slides(), "Chart"), *arguments, **series)
    link = word_part(document, "chart", chart.part.blob)
    return f"""<w:r>{drawing(f'<c:chart r:id="{link}"/>')}</w:r>"""


def word_smart_art(document, *boxes):
    link = word_part(document, "diagramData", smart_art(*boxes))
    return f"""<w:r>{drawing(f'<dgm:relIds r:dm="{link}"/>')}</w:r>"""


def add_frame(slide, content):
    (frame,) = etree.fromstring(
        f"<p:spTree {NAMESPACES}><p:graphicFrame><p:nvGraphicFramePr>"
        '<p:cNvPr id="90" name="Frame"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>'
        f'<p:xfrm><a:off x="0" y="{Inches(6)}"/><a:ext cx="900" cy="900"/></p:xfrm><a:graphic>'
        f"<a:graphicData>{content}</a:graphicData></a:graphic></p:graphicFrame></p:spTree>"
    )
    slide.shapes.element.append(frame)


def add_smart_art(slide, *boxes):
    part = SlidePart(
        SlideURI("/ppt/diagrams/data1.xml"),
        "application/xml",
        slide.part.package,
        smart_art(*boxes),
    )
    link = slide.part.relate_to(part, f"{_OPEN}/officeDocument/2006/relationships/diagramData")
    add_frame(slide, f'<dgm:relIds r:dm="{link}"/>')


def png(seed=0, size=(200, 150)):
    file = io.BytesIO()
    Image.frombytes("L", (8, 8), random.Random(seed).randbytes(64)).resize(size).save(file, "PNG")
    return file.getvalue()


def data_address(data):
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"
