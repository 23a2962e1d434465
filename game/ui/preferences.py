"""The settings dialog."""

from functools import partial

from game.ui import theme, widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Painter
from game.ui.dialogs import Dialog, tell

_SPEEDS = {0.6: "Slow", 1: "Normal", 2: "Fast", 0: "None"}
_SCALES = (1, 1.25, 1.5, 2, 3)
_LABEL = 84
_VOLUMES = {0: "Off", **{step / 5: f"{step / 5:.0%}" for step in range(1, 6)}}


class Preferences(Dialog):
    width = 540

    def __init__(self, app: App, more: Painter | None = None) -> None:
        """`more` paints the settings of the scene below."""
        super().__init__(app, "Settings")
        self._more = more

    def paint(self, ui: Canvas) -> None:
        settings = self.app.settings
        ui.write("Animation", theme.STRONG)
        choose_speed = partial(setattr, settings, "speed")
        widgets.choice(ui, ui.row(gap=4), "Animation", _SPEEDS, settings.speed, choose_speed)
        ui.write("Interface size", theme.STRONG, gap=theme.PAD)
        scales = {0: "Auto", **{scale: f"{scale:.0%}" for scale in _SCALES}}
        for cell, (scale, label) in zip(
            widgets.columns(ui.row(gap=4), len(scales), 4), scales.items(), strict=True
        ):
            too_large = "The window is too small for this." if scale > self.app.largest_scale() else None
            chosen = scale == settings.scale
            widgets.button(ui, cell, label, partial(self._rescale, scale), chosen=chosen, disabled=too_large)
        for name, kind in (("Effects", "effects"), ("Ambience", "ambience")):
            row = ui.row(gap=theme.PAD)
            ui.text(name, theme.STRONG, midleft=row.midleft)
            steps = row.move_to(width=row.width - _LABEL).move(_LABEL, 0)
            widgets.choice(
                ui, steps, name, _VOLUMES, getattr(settings, kind), partial(self._set_volume, kind)
            )
        if (settings.effects or settings.ambience) and not self.app.speaker.working:
            ui.write("No audio device was found.", theme.SMALL, theme.MUTED, "warning", gap=4)
        if self._more:
            self._more(ui)
        self.buttons(ui, {"Done": None})

    def _set_volume(self, kind: str, volume: float) -> None:
        setattr(self.app.settings, kind, volume)
        self.app.speaker.tune()
        if kind == "effects":
            self.app.speaker.play("dice")

    def _rescale(self, scale: float) -> None:
        self.app.settings.scale = scale
        self.app.rescale()

    def close(self) -> None:
        super().close()
        try:
            self.app.settings.save()
        except OSError as error:
            tell(self.app, "Settings not saved", f"They will last until you quit. {error}")
