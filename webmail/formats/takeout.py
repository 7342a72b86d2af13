"""The labels of Google Takeout, which names the system's own in the language of the account."""

import csv
import re
from dataclasses import replace

from webmail.formats.folding import fold
from webmail.formats.items import Extras, Item

LABELS = "X-Gmail-Labels"
THREAD = "X-GM-THRID"

_FOLDERS = ("Trash", "Junk", "Drafts", "Inbox", "Sent", "Archive")
"""A message that has several of these goes to the first."""
_MEANINGS = (*_FOLDERS, "unread", "opened", "starred", "important")
# A line for each language, in the order of `_MEANINGS`.
_NAMES = (
    "trash|bin, spam, drafts|draft, inbox, sent|sent mail, archived, unread, opened, starred, important",
    "corbeille, spam, brouillons|brouillon, boîte de réception, messages envoyés|envoyés|envoyé, archivés|archivé, "
    "non lus|non lu, ouverts|ouvert, messages suivis|suivis|favoris, importants|important",
    "papierkorb, spam, entwürfe|entwurf, posteingang, gesendet, archiviert, ungelesen, geöffnet, markiert, wichtig",
    "papelera, spam, borradores|borrador, recibidos|bandeja de entrada, enviados|enviado, archivados|archivado, "
    "no leídos|no leído, abiertos|abierto, destacados|destacado, importantes|importante",
    "cestino, spam, bozze, posta in arrivo, posta inviata|inviati, archiviati, da leggere, aperti, speciali, "
    "importanti|importante",
    "lixeira|lixo, spam, rascunhos, caixa de entrada, enviados|enviadas, arquivados|arquivadas, não lidas|não lida, "
    "abertas|aberta, com estrela, importantes|importante",
)
_LANGUAGES = [
    {name: meaning for meaning, names in zip(_MEANINGS, line.split(", "), strict=True) for name in names.split("|")}
    for line in _NAMES
]
_CATEGORY = re.compile(r"(?:category|catégorie|kategorie|categor[ií]a)\W+(.+?)\W*")
_TAB_NAMES = {
    "primary": "personal, personnel, e-mails personnels, privat, persönlich, personale, pessoal",
    "promotions": "promotions, werbung, promociones, promozioni, promoções",
    "social": "social, réseaux sociaux, soziale netzwerke",
    "updates": "updates, notifications, mises à jour, benachrichtigungen, notificaciones, aggiornamenti, atualizações",
    "forums": "forums, foren, foros, forum, fóruns",
}
_TABS = {name: tab for tab, names in _TAB_NAMES.items() for name in names.split(", ")}


def with_labels(item: Item) -> Item:
    """The item with the folder, labels, marks and tab that its header lists."""
    listed = item.letter.header(LABELS)[: csv.field_size_limit() - 1]
    names = {fold(name): name.strip() for name in next(csv.reader([listed], skipinitialspace=True)) if name.strip()}
    system = _system_labels(list(names))
    tabs = {name: _TABS[found[1]] for name in names if (found := _CATEGORY.fullmatch(name)) and found[1] in _TABS}
    has = {system[name] for name in names if name in system}
    extras = {"outgoing": bool(has & {"Sent", "Drafts"}), "draft": "Drafts" in has}
    return replace(
        item,
        folder=(next((folder for folder in _FOLDERS if folder in has), "Archive"),),
        labels=tuple(spelt for name, spelt in names.items() if name not in system and name not in tabs),
        read="unread" not in has,
        starred="starred" in has,
        important="important" in has,
        extras=Extras.model_validate(extras | {"tab": next(iter(tabs.values()), "primary")}),
    )


def _system_labels(names: list[str]) -> dict[str, str]:
    """Those of the language that explains the list best, so that an English account can have a label "Wichtig"."""

    def fit(language: dict[str, str]) -> int:
        return sum(2 if language[name] in _FOLDERS else 1 for name in names if name in language)

    return _LANGUAGES[0] | max(_LANGUAGES, key=fit)
