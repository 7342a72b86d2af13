import json

import pytest

from webmail.formats.filter_files import read_filters
from webmail.mail.rules.importing import import_filters
from webmail.store.work import WORLD

LEFT_OUT = {
    "archerfilter/mailFilters.xml": ["stray bracket, quote", "at most 2000 characters"],
    "thunderbird/msgFilterRules.dat": ["address books"] * 2,
    "thunderbird-filter-rules/msgFilterRules.dat": ['"regex"'] * 8,
}


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_each_filter_of_a_public_file_is_imported_or_listed(samples, build, skin):
    for name, expected in json.loads((samples / "expected.json").read_text())["filters"].items():
        data, causes = (samples / name).read_bytes(), LEFT_OUT.get(name, [])

        result = import_filters(build(skin=skin).episode, data, by=WORLD)

        assert len(read_filters(data)) == expected["rules"]
        assert result.imported == expected["rules"] - len(causes)
        assert all(cause in each.reason for cause, each in zip(causes, result.skipped, strict=True))
