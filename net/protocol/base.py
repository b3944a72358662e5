"""What the modules of messages share."""

from msgspec import Struct

ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f]*\Z"


class ProtocolMessage(Struct, frozen=True, tag_field="type"):
    """Each kind gives its own `tag`, so that renaming a class cannot change the protocol."""

    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)
