"""A file of calls to the language model, from which they are replayed: `casework eval --model-log`."""

import fcntl
import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO, Self

from pydantic import BaseModel, ValidationError

from casework.contracts.errors import BadFile, CaseworkError
from casework.llm.completion import Completion, NoCompletion

current: "ModelLog | None" = None  # the one through which this process makes its calls


class Line(BaseModel):
    key: str
    answer: dict[str, Any] | None


class ModelLog:
    """Several runs may share the file. Without a `live` model, a call that has no answer is an outage."""

    def __init__(self, path: Path, *, live: bool) -> None:
        self.path, self.live = path, live
        self._keys: set[str] = set()
        self._answers: dict[str, tuple[int, str]] = {}  # with the number of the line
        self._lines = self._bytes = 0  # read so far
        self._fault: BadFile | None = None
        with self._open() as file:
            self._catch_up(file)

    def __enter__(self) -> Self:
        global current
        current = self
        return self

    def __exit__(self, *_: object) -> None:
        global current
        current = None

    def complete(self, prompt: str, shape: type[BaseModel], ask: Callable[[], Completion]) -> Completion:
        call = {"prompt": prompt, "schema": shape.model_json_schema()}
        key = hashlib.sha256(json.dumps(call, sort_keys=True).encode()).hexdigest()[:16]
        if key in self._answers:
            return self._replay(key, shape)
        answer = None
        try:
            if not self.live:
                raise NoCompletion("the log has no answer")
            completion = ask()
            answer = completion.read(shape)
            return completion
        finally:
            self._add({"key": key, **call, "answer": answer and answer.model_dump(exclude_defaults=True)})

    def check(self) -> None:
        """A turn goes on whatever the model says, so a fault in an answer is raised afterwards."""
        if self._fault:
            raise self._fault

    def _replay(self, key: str, shape: type[BaseModel]) -> Completion:
        number, text = self._answers[key]
        try:
            shape.model_validate_json(text)
        except ValidationError as error:
            cause = f"the answer does not fit the schema: {_first(error)}"
            self._fault = BadFile.at(str(self.path), number, cause)
        return Completion(text, 0, 0, 0)

    def _open(self) -> BinaryIO:
        try:
            file = self.path.open("a+b")
        except OSError as error:
            raise CaseworkError(f"The model log {self.path} cannot be opened: {error.strerror}.") from None
        fcntl.flock(file, fcntl.LOCK_EX)
        return file

    def _catch_up(self, file: BinaryIO) -> None:
        file.seek(self._bytes)
        for text in file:
            self._lines += 1
            if not text.endswith(b"\n"):  # as an editor may leave it
                file.write(b"\n")
            if not text.strip():
                continue
            try:
                line = Line.model_validate_json(text)
            except ValidationError as error:
                cause = f"a line is a JSON object with a `key` and an `answer`: {_first(error)}"
                self._fault = BadFile.at(str(self.path), self._lines, cause)
                raise self._fault from None
            self._keys.add(line.key)
            if line.answer is not None:
                self._answers[line.key] = (self._lines, json.dumps(line.answer, ensure_ascii=False))
        self._bytes = file.tell()

    def _add(self, line: dict[str, Any]) -> None:
        with self._open() as file:
            self._catch_up(file)
            if line["answer"] is not None or line["key"] not in self._keys:
                file.write(json.dumps(line).encode() + b"\n")
                self._catch_up(file)


def _first(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}".removeprefix(": ")
