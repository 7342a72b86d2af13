import re

import pytest

from webmail.web.bundles import ENTRIES, bundle, join_scripts, join_styles


def test_a_sheet_stands_where_it_was_imported():
    files = {
        "a/all.css": '@import "../b/one.css";\n@import "two.css";\np {}',
        "b/one.css": '@import "two.css";\nh1 {}',
        "b/two.css": 'h2 { mask: url("./x.svg") }',
        "a/two.css": "h3 {}",
    }

    assert join_styles("a/all.css", files.get) == 'h2 { mask: url("/static/b/x.svg") }\nh1 {}\nh3 {}\np {}'


def test_modules_run_once_after_their_imports_and_keep_their_names_apart(page):
    files = {
        "a/main.js": 'import "./one.js";\nimport { log, say } from "../b/log.js";\nsay("main");\nwindow.said = log;',
        "a/one.js": 'import { say } from "../b/log.js";\nconst log = "one";\nsay(log); // the last line',
        "b/log.js": 'export const log = ["log"];\nexport function say(text) { log.push(text); }',
    }

    page.add_script_tag(content=join_scripts("a/main.js", files.get))

    assert page.evaluate("said") == ["log", "one", "main"]


@pytest.mark.parametrize(
    "line",
    ["export let count = 0;", "export default 1;", 'import { a as b } from "./b.js";', 'import b from "./b.js";'],
)
def test_a_form_that_cannot_be_joined_is_named(line):
    with pytest.raises(ValueError, match=f"a/main.js .*{re.escape(line)}"):
        join_scripts("a/main.js", {"a/main.js": line}.get)


def test_a_circle_of_imports_is_named():
    with pytest.raises(ValueError, match=r"a\.js imports itself through b\.js"):
        join_scripts("a.js", {"a.js": 'import "./b.js";', "b.js": 'import "./a.js";'}.get)


@pytest.mark.parametrize("entry", ENTRIES)
def test_a_bundle_is_kept_for_good_under_its_own_hash_only(client, entry):
    url = bundle(entry).url

    response = client.get(url)

    assert response.text == bundle(entry).text
    assert "immutable" in response["Cache-Control"]
    assert client.get(re.sub(r"\.\w{12}\.", ".000000000000.", url)).status_code == 404


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_a_page_fetches_one_sheet_htmx_and_one_script(build, show, page, skin):
    kinds = []
    page.on("request", lambda request: kinds.append(request.resource_type))

    show(build(skin=skin))

    assert (kinds.count("stylesheet"), kinds.count("script")) == (1, 2)
