import asyncio
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

import mailyard
from mailyard.cli import main
from mailyard.isolation import python_command

MBOX = "".join(f"From - Mon May 26 20:18:05 2025\nFrom: ann@corp.test\nSubject: Note {n}\n\nHi\n\n" for n in range(3))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "old mail.txt"
    path.write_bytes(MBOX.encode())
    return path


def test_a_file_is_imported_as_the_worlds_doing_and_exported(yard, file, tmp_path):
    episode, copy, seen = yard.start("blank"), yard.start("blank"), []

    result = episode.import_file(file, progress=lambda *sizes: seen.append(sizes))
    episode.export_mbox(tmp_path / "out.mbox")
    copy.import_file((tmp_path / "out.mbox").read_bytes())

    assert result.model_dump() == {"imported": 3, "duplicates": 0, "skipped": []}
    assert seen == [(len(MBOX), len(MBOX))]
    assert not episode.grade().penalties and not episode.journal()[0].by_agent
    assert copy.state().messages == episode.state().messages != []


def test_the_async_client_imports_and_exports(yard, file, tmp_path):
    async def transfer():
        async with mailyard.connect_async(yard.url, yard.token) as other:
            episode = await other.start("blank")
            await episode.import_file(file)
            await episode.export_mbox(tmp_path / "out.mbox")
            return await episode.import_file(tmp_path / "out.mbox")

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor() as pool:
        result = pool.submit(asyncio.run, transfer()).result()

    assert (result.imported, result.duplicates) == (0, 3)


def test_a_refusal_arrives_even_while_a_large_file_is_still_being_sent(yard):
    with pytest.raises(mailyard.ApiError, match="Unpack it"):
        yard.start("blank").import_file(b"PK\x03\x04" + bytes(30_000_000))


def test_a_refused_export_leaves_the_old_file_and_no_other(yard, file):
    with pytest.raises(mailyard.ApiError, match="no mailbox"):
        yard.start("blank").export_mbox(file, mailbox="other@corp.test")

    assert list(file.parent.iterdir()) == [file] and file.read_text() == MBOX


def test_a_pst_comes_over_the_network(yard, samples):
    result = yard.start("blank").import_file(samples / "apache-tika/testPST_variousBodyTypes.pst")

    assert result.imported == 4


def test_the_commands_use_a_server_and_name_what_is_wrong(yard, file, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MAILYARD_TOKEN", yard.token)
    episode, server = yard.start("blank"), f"--server={yard.url}"

    assert main(["import", str(file), f"--episode={episode.id}", server]) == 0
    assert capsys.readouterr().out == f"{episode.url}\n"
    assert main(["export", str(episode.id), str(file), server]) == 1
    assert main(["import", str(tmp_path / "absent"), server]) == 1
    assert main(["export", str(episode.id), str(file), "--force", server]) == 0
    errors = capsys.readouterr().err
    assert "--force" in errors and "absent can't be read" in errors
    assert episode.import_file(file).duplicates == 3


@pytest.mark.heavy
def test_import_prints_a_url_of_the_server_that_runs_on_the_data_folder(file, tmp_path):
    def run(*arguments):
        env = os.environ | {"MAILYARD_DATA": str(tmp_path / "data"), "DATABASE_URL": "", "MAILYARD_PUBLIC_URL": ""}
        return subprocess.run(
            python_command("mailyard", *arguments), env=env, capture_output=True, text=True, check=True
        )

    with mailyard.serve(data=tmp_path / "data") as yard:
        url = run("import", str(file)).stdout.strip()
        assert url.startswith(yard.url) and "Note 2" in httpx.get(url, trust_env=False, timeout=120).text
    again = run("import", str(file), "--episode=1")
    run("export", "1", str(tmp_path / "out.mbox"))

    assert "0 imported, 3 already there" in again.stderr and "No server is running" in again.stderr
    assert (tmp_path / "out.mbox").read_text().count("Subject: Note") == 3


def test_a_server_on_loopback_gets_the_data_folders_token(yard, file, tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("MAILYARD_TOKEN", raising=False)
    monkeypatch.setenv("MAILYARD_DATA", str(tmp_path))
    command = ["import", str(file), f"--server={yard.url}"]

    assert main(command) == 1
    assert "Set MAILYARD_TOKEN" in capsys.readouterr().err
    (tmp_path / "control-token").write_text(yard.token)
    assert main(command) == 0
