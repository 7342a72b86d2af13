import pytest

from webmail.formats.html import clean_html, html_to_text, text_to_html


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<script>a()</script><style>p{}</style><title>t</title><p onclick='a()'>x</p>", "<p>x</p>"),
        ("<form action='done'><input><button>Go</button></form>", "Go"),
        ("<div id='app' class='scrim' hx-post='done' data-tip='t' role='dialog'>x</div>", "<div>x</div>"),
        ("<a href='javascript:a()'>x</a><a href='done'>y</a><a href='//a.test'>z</a>", "<a>x</a><a>y</a><a>z</a>"),
        ("<img src='refresh'><img src='data:image/svg+xml,x'>", "<img><img>"),
        ("<p style='position:fixed;z-index:9;color:red'>x</p>", '<p style="color:red">x</p>'),
        ("<p style='margin:-90px;background:url(a);width:calc(9px);background:\\75rl(a)'>x</p>", "<p>x</p>"),
        ("<div class='gmail_quote other'>x</div>", '<div class="quote">x</div>'),
        ("</div><b>x", "<b>x</b>"),
    ],
)
def test_cleaning_removes_what_could_act_or_escape(html, expected):
    assert clean_html(html) == expected


def test_cleaning_keeps_a_newsletters_layout():
    html = (
        '<table width="600" bgcolor="#eee"><tbody><tr><td align="center" style="padding:8px;font-family:sans-serif">'
        '<a href="https://a.test/?a=1&amp;b=2"><img src="cid:logo"></a><a href="mailto:a@a.test">x</a>'
        "</td></tr></tbody></table>"
    )

    assert clean_html(html) == html


def test_text_is_escaped_and_its_links_end_before_punctuation():
    assert text_to_html("<b> (https://a.test/?a=1&b=2).") == (
        '<div>&lt;b&gt; (<a href="https://a.test/?a=1&amp;b=2">https://a.test/?a=1&amp;b=2</a>).</div>'
    )


def test_text_survives_the_trip_through_html():
    text = "One  two\n\n  indented\n> quoted\n>\n> > deeper\nafter"

    assert text_to_html(text).count("<blockquote>") == 2
    assert html_to_text(text_to_html(text)) == text


def test_html_reads_as_a_person_sees_it():
    html = "<style>p{}</style><p>A &amp;\n B</p><ol><li>x<li>y</ol><table><tr><td>Total<td>9</table>a<br>b"

    assert html_to_text(html) == "A & B\n\n1. x\n2. y\nTotal 9\na\nb"
