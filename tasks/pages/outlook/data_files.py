from ..base import Part


class DataFiles(Part):
    """Data files, through the ribbon's File menu. An open one goes by its file name."""

    def open(self, path: str) -> None:
        self._choose("Open data file")
        self._pick("From Files", path)
        self._submit("Open")

    def import_into(self, name: str, folder: str, *, duplicates: bool = False) -> None:
        self._choose(f'Import "{name}"')
        self._pick("Import into", folder)
        choice = "Allow duplicates to be created" if duplicates else "Do not import duplicates"
        self.page.get_by_role("dialog").get_by_label(choice).check()
        self._submit("Import")

    def close(self, name: str) -> None:
        self._choose(f'Close "{name}"')

    def _choose(self, command: str) -> None:
        self.page.get_by_role("button", name="File", exact=True).click()
        self.click(self.page.get_by_role("menuitem", name=command, exact=True))

    def _pick(self, field: str, option: str) -> None:
        dialog = self.page.get_by_role("dialog")
        dialog.get_by_role("combobox", name=field).click()
        dialog.get_by_role("option", name=option, exact=True).click()

    def _submit(self, button: str) -> None:
        self.click(self.page.get_by_role("dialog").get_by_role("button", name=button, exact=True))
