import subprocess

import pytest

from woodwave.web.rendering import assets
from woodwave.web.rendering.bundler import BundleError, bundle_script, bundle_style


def printed_by(entry, files):
    script = bundle_script(entry, files.__getitem__)
    return subprocess.check_output(["node", "--input-type=module"], input=script, encoding="utf-8")


def test_each_module_keeps_its_scope_and_runs_once_before_its_importers():
    files = {
        "a/main.js": 'import { x as y } from "./one.js";\nimport * as two from "../two.js";\n'
        'import words from "../words.json" with { type: "json" };\nconst x = 5;\n'
        "console.log(x, y, two.twice(), words.url);\n",
        "a/one.js": '// A comment.\n/**\n * More.\n */\nconsole.log("// once");\nexport const x = 1;\n',
        "two.js": 'import {\n  x,\n} from "./a/one.js";\nexport function twice() {\n  return 2 * x;\n}\n',
        "words.json": '{"url": "http://here"}',
    }
    assert printed_by("a/main.js", files) == "// once\n5 1 2 http://here\n"
    assert "More" not in bundle_script("a/main.js", files.__getitem__)


@pytest.mark.parametrize(
    ("use", "printed", "is_whole"),
    [
        ("words.b", "1 2", False),
        ('words["b"]', "1 2", True),
        ("Object.keys({ words }.words).length", "1 3", True),
    ],
)
def test_a_json_file_brings_only_the_members_that_are_named(use, printed, is_whole):
    importing = 'import words from "./words.json" with { type: "json" };\n'
    files = {
        "main.js": f'{importing}import {{ a }} from "./a.js";\nconsole.log(a, {use});\n',
        "a.js": f"{importing}export const a = words.a;\n",
        "words.json": '{"a": 1, "b": 2, "c": "spare"}',
    }
    assert printed_by("main.js", files) == f"{printed}\n"
    assert ("spare" in bundle_script("main.js", files.__getitem__)) == is_whole


def test_a_template_literal_keeps_every_character():
    text = '♠\n    indented\n\n// no comment\n/* nor this */\nimport "./b.js";\nexport {};\n'
    files = {
        "main.js": 'import { text } from "./text.js";\nconsole.log(text);\n',
        "text.js": f"export const text = `{text}${{`\n  nested`}}`;\n",
    }
    assert printed_by("main.js", files) == f"{text}\n  nested\n"


def test_code_means_the_same_however_it_is_laid_out():
    files = {
        "main.js": "import{a,b,c}from'./b.js'\nconsole.log(a, b, c(), 1 - -1, typeof/* gap */a) // Why.",
        "b.js": "export const a = 'import(', b = /[/*] +`/.source\nexport function c() { return /*\n*/ 1 }",
    }
    assert printed_by("main.js", files) == "import( [/*] +` undefined 2 string\n"


def test_private_names_are_shortened_and_only_spare_punctuation_goes():
    code = """class A {
      #first = [1, , ];
      #second() { for (; this.#first.length > 5; ); }
      get text() { this.#second(); return `${this.#first.length} #first ${#first in this}`; }
    }
    const f = function () {}
    console.log(new A().text, 4 - -1, 1
      .toFixed(),);"""
    assert printed_by("a.js", {"a.js": code}) == "2 #first true 5 1\n"
    assert "#second" not in bundle_script("a.js", {"a.js": code}.__getitem__)


def test_only_space_that_could_matter_is_kept():
    files = {"a.js": "const a = [\n  true ? .5 : 1,\n  2 + +1,\n];\nlet b = a\nconsole.log(...b);\n"}
    assert (
        bundle_script("a.js", files.__getitem__) == "let a=[true?.5:1,2 + +1];let b=a\nconsole.log(...b);\n"
    )
    assert printed_by("a.js", files) == "0.5 3\n"


@pytest.mark.parametrize(
    "source",
    [
        "export default 1;",
        "export let x;",
        "export const { x } = {};",
        'export * from "./b.js";',
        'await import("./b.js");',
        'import "./a.js";',
        "const = ;",
    ],
)
def test_what_cannot_be_joined_is_refused(source):
    with pytest.raises(BundleError, match=r"a\.js"):
        bundle_script("a.js", {"a.js": source + "\n"}.__getitem__)


def test_styles_come_in_the_order_of_their_imports():
    files = {"a/main.css": '/* Why. */\n@import "../b.css";\np {\n  top: 0;\n}\n', "b.css": "i {\n}\n"}
    assert bundle_style("a/main.css", files.__getitem__) == "i {\n}\np {\ntop: 0;\n}\n"


def test_a_string_in_a_style_keeps_every_character():
    files = {"a.css": 'p { content: "a\\\n  /* b */"; } /* Why. */'}
    assert bundle_style("a.css", files.__getitem__) == 'p { content: "a  /* b */"; }\n'


def test_every_script_and_style_of_the_site_can_be_joined():
    names = [name for name in assets._FILES if name.endswith((".js", ".css"))]
    assert "table/main.js" in names
    assert [name for name in names if "@import" in assets.static_text(name).replace("/** @import", "")] == []
