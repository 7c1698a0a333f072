"""The habits that errors are sorted into. They follow from a game's description, never from its name."""

from woodwave.coaching.themes.names import Theme, themes_of
from woodwave.coaching.themes.sorting import theme_of

__all__ = ["Theme", "theme_of", "themes_of"]
