from webmail.formats.folding import words


def test_ascii_splits_into_the_same_words_alone_as_beside_other_text():
    text = "".join(f"A{chr(code)}b " for code in range(128))

    assert words(text) + "cafe " == words(text + "Café")
    assert words("Re: Q3_plan, v2.1!") == " re q3 plan v2 1 "
    assert words("") == words("?") == "  "
