from io import BytesIO

from tests.mailyard.runs.saved import regraded, save
from webmail.mail.importing import import_file
from webmail.models import Blob, Content
from webmail.store.episodes import delete_block
from webmail.store.work import WORLD

MBOX = (
    b"From - Mon May 26 20:18:05 +0200 2025\nX-Gmail-Labels: Inbox,Work\nFrom: ann@corp.test\n"
    b"Content-Type: application/pdf; name=plan.pdf\n\n%PDF\n"
)


def test_an_episode_with_imported_mail_is_regraded_from_its_folder_alone(api, start, tmp_path):
    played = start("blank")
    assert import_file(played.episode, BytesIO(MBOX), "old.mbox", by=WORLD).imported == 1
    played.do("finish")
    save(api, tmp_path, "imported", played)
    delete_block(played.episode)
    Content.objects.all().delete()
    Blob.objects.all().delete()

    assert regraded(tmp_path) == {"imported": 0}
