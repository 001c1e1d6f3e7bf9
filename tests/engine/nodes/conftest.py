import pytest


@pytest.fixture
def scene(sandbox, tmp_path):
    """Makes a sandbox of a scene's text."""

    def load(text, **options):
        (tmp_path / "scene.yaml").write_text(text, encoding="utf-8")
        return sandbox.load(tmp_path / "scene.yaml", **options)

    return load
