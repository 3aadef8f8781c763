import pytest
from django.template import Context, Engine


@pytest.mark.parametrize(
    ("source", "sent"),
    [
        ("<p>\n  One\n\n  <b>two</b>\n</p>\n", "<p> One <b>two</b> </p>"),
        (
            "<textarea>a\n\n b</textarea>\n<pre>c\n d</pre>",
            "<textarea>a\n\n b</textarea> <pre>c\n d</pre>",
        ),
        ("{{ typed }}\n", "a\n  b"),
    ],
)
def test_only_a_templates_own_layout_is_left_out(tmp_path, source, sent):
    (tmp_path / "page.html").write_text(source)
    engine = Engine(dirs=[tmp_path], loaders=["league.config.template_loader.Loader"])
    assert engine.get_template("page.html").render(Context({"typed": "a\n  b"})) == sent
