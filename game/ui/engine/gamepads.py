"""Gamepads, through SDL's controller API: their presses become the same intents as keys."""

import contextlib
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from game.ui.engine.input import Intent, Key, Navigate

PUSHED = 20_000
RELEASED = 10_000

_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Key.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Key.BACK,
    pygame.CONTROLLER_BUTTON_X: Key.UNDO,
    pygame.CONTROLLER_BUTTON_Y: Key.INSPECT,
    pygame.CONTROLLER_BUTTON_BACK: Key.HELP,
    pygame.CONTROLLER_BUTTON_START: Key.JOIN,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Key.RECAP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Navigate(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Navigate(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Navigate(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Navigate(0, 1),
}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: (1, 0), pygame.CONTROLLER_AXIS_LEFTY: (0, 1)}


@dataclass(eq=False)
class Pad:
    """One gamepad. It outlives being unplugged, since SDL gives it a new id when it comes back."""

    model: str = ""
    instance: int | None = None
    device: controller.Controller | None = None
    colour: int | None = None
    """The colour of the seat that it plays. With none it is shared."""


class Gamepads:
    def __init__(self) -> None:
        self.pads: list[Pad] = []
        self.last_used: Pad | None = None
        """The one that the latest intent came from, if that came from a gamepad."""
        self._pushed: set[tuple[int, int]] = set()

    def start(self) -> None:
        """SDL then reports every pad that is already plugged in as added."""
        with contextlib.suppress(pygame.error):
            controller.init()

    def translate(self, event: pygame.Event) -> tuple[Pad, Intent] | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error):  # It may be gone again already.
                    device = controller.Controller(event.device_index)
                    stick = device.as_joystick()
                    self.plug(stick.get_instance_id(), stick.get_guid()).device = device
            case pygame.CONTROLLERDEVICEREMOVED:
                pad = self.plug(event.instance_id)
                pad.instance = pad.device = None
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return self.plug(event.instance_id), _BUTTONS[event.button]
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._stick_moved(event.instance_id, event.axis, event.value)
        return None

    def plug(self, instance: int, model: str = "") -> Pad:
        """The pad with this id, or an unplugged one of its model, or a new one."""
        known = [pad for pad in self.pads if pad.instance == instance]
        known += (pad for pad in self.pads if pad.instance is None and pad.model == model)
        if not known:
            self.pads.append(Pad(model))
        pad = known[0] if known else self.pads[-1]
        pad.instance = instance
        return pad

    def holder_of(self, colour: int) -> Pad | None:
        return next((p for p in self.pads if p.colour == colour and p.instance is not None), None)

    def _stick_moved(self, instance: int, axis: int, value: int) -> tuple[Pad, Intent] | None:
        """One push of the stick is one step."""
        if abs(value) < RELEASED:
            self._pushed.discard((instance, axis))
        elif abs(value) > PUSHED and (instance, axis) not in self._pushed:
            self._pushed.add((instance, axis))
            sign, (dx, dy) = 1 if value > 0 else -1, _STICK[axis]
            return self.plug(instance), Navigate(sign * dx, sign * dy)
        return None
