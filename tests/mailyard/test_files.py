import pytest

from mailyard.files import replacing, write_whole


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "new" / "file"
    write_whole(path, b"old")

    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt

    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == b"old"
