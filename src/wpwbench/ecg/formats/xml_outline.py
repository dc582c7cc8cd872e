"""A first pass over an XML file, which builds no tree: is it whole, and safe to parse?"""

import codecs
from pathlib import Path
from xml.parsers import expat

from wpwbench.ecg.formats import limits
from wpwbench.ecg.recording import UnreadableRecordError

CUT_SHORT = (
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_PARTIAL_CHAR,
    expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
)


class XmlOutline:
    """The name of the `root` element, and the `xli_texts` of Sierra's compressed waveforms."""

    def __init__(self, path: Path) -> None:
        limits.limit_size(path.stat().st_size, limits.MAX_XML_MB)
        self.root = ""
        self.xli_texts: list[list[str]] = []
        self._depth = self._elements = self._xli_depth = 0
        content = path.read_bytes().removeprefix(codecs.BOM_UTF8).lstrip()
        # Markup is ASCII, so Latin-1 serves whichever 8-bit encoding a patient's name is in.
        wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        parser = expat.ParserCreate("UTF-16" if wide else "ISO-8859-1")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._refuse_entity
        parser.AttlistDeclHandler = self._refuse_default
        try:
            parser.Parse(content, True)
        except expat.ExpatError as error:
            cut = expat.ErrorString(error.code) in CUT_SHORT
            cause = limits.TRUNCATED if cut else limits.DAMAGED
            raise UnreadableRecordError(cause, f"XML: {error}") from error

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        self.root = self.root or name.rpartition(":")[2]
        self._depth += 1
        self._elements += 1
        if self._depth > limits.MAX_XML_DEPTH:
            detail = f"over the limit of {limits.MAX_XML_DEPTH} levels of XML"
            raise UnreadableRecordError("nested too deeply", detail)
        limits.limit_count(self._elements, limits.MAX_XML_ELEMENTS, "XML elements")
        if name.lower() == "parsedwaveforms":
            stated = [value.strip().upper() for value in attributes.values()]
            if "XLI" in stated and attributes.get("compressflag", "").lower() != "false":
                self._xli_depth = self._depth
                self.xli_texts.append([])

    def _close(self, _: str) -> None:
        if self._depth == self._xli_depth:
            self._xli_depth = 0
        self._depth -= 1

    def _text(self, text: str) -> None:
        if self._depth == self._xli_depth:
            self.xli_texts[-1].append(text)

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise UnreadableRecordError(limits.UNSUPPORTED, f"declares the XML entity {name}")

    def _refuse_default(self, _: str, name: str, __: str, default: str | None, ___: int) -> None:
        # Like an entity, a default is copied into every element that takes it.
        if default is not None:
            raise UnreadableRecordError(limits.UNSUPPORTED, f"declares a default for {name}")
