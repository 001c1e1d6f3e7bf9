"""Makes a pack: a zip of a project and every file that it uses."""

from .exporting import export_pack as export_pack

__all__: list[str] = []
