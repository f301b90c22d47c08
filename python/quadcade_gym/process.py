"""Runs `quadcade env`, and speaks its framing."""

import json
import os
import shlex
import shutil
import struct
import subprocess
import tempfile
import warnings
import weakref
from pathlib import Path

import numpy as np

PROTOCOL = 1
#: What a reset may ask for in place of a seed.
NEXT_SEED, LEAVE_ALONE = -1, -2
#: An episode's status.
PLAYING, WON, LOST, TRUNCATED = range(4)

HEAD = struct.Struct("<4sI")


class QuadcadeError(RuntimeError):
    """Quadcade refused something, or has stopped. The message says why."""


def find_command() -> list[str]:
    """QUADCADE_COMMAND if it is set, or the build that this package came with, or the command on PATH."""
    if named := os.environ.get("QUADCADE_COMMAND"):
        return shlex.split(named)
    beside = Path(__file__).resolve().parent.parent.parent / "dist" / "cli.cjs"
    if beside.is_file():
        return ["node", str(beside)]
    if found := shutil.which("quadcade"):
        return [found]
    raise QuadcadeError('quadcade is not on PATH. Install it, or set QUADCADE_COMMAND to "node CLONE/dist/cli.cjs".')


def end(child: subprocess.Popen, complaints) -> None:
    # Closing its input would not do: a fork of this program may hold the pipe open too.
    child.terminate()
    child.wait()
    for file in (child.stdin, child.stdout, complaints):
        file.close()


class Process:
    """One `quadcade env`, with `count` environments. `flags` are its flags, and those that are None are left out."""

    def __init__(self, game: str, count: int, **flags):
        command = [*find_command(), "env", game, f"--count={count}"]
        command += [f"--{name.replace('_', '-')}={value}" for name, value in flags.items() if value is not None]
        self._complaints = tempfile.TemporaryFile()
        try:
            # In a session of its own, so that Ctrl-C is for this program alone to deal with.
            self._child = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                start_new_session=True,
            )
        except OSError as error:
            self._complaints.close()
            raise QuadcadeError(f"{command[0]} could not be started: {error.strerror}.") from None
        self.close = weakref.finalize(self, end, self._child, self._complaints)
        self._unanswered = False

        self.spec = json.loads(self._receive(b"spec"))
        if self.spec["protocol"] != PROTOCOL:
            self.close()
            raise QuadcadeError(f"quadcade speaks protocol {self.spec['protocol']}, and this package {PROTOCOL}.")
        for notice in self._said().splitlines():  # Such as what was left out of a level file.
            warnings.warn(notice, stacklevel=2)
        self._report = np.dtype(
            [
                ("reward", "<f8", (count,)),
                ("score", "<f8", (count,)),
                ("seed", "<u4", (count,)),
                ("tick", "<u4", (count,)),
                ("observation", "<f4", (count, self.spec["observationSize"])),
                ("status", "u1", (count,)),
                ("mask", "i1", (count, self.spec["actionCount"])),
            ]
        )

    def reset(self, seeds) -> np.void:
        return np.frombuffer(self._ask(b"seed", np.asarray(seeds, "<i8").tobytes()), self._report)[0]

    def step(self, actions: np.ndarray) -> np.void:
        return np.frombuffer(self._ask(b"step", actions.astype("<i4").tobytes()), self._report)[0]

    def about(self, index: int, tag: bytes, rest: bytes = b"") -> bytearray:
        """A request that concerns one environment."""
        if not 0 <= index < self.spec["count"]:
            raise IndexError(f"There is no environment {index}: they count from 0 to {self.spec['count'] - 1}.")
        return self._ask(tag, struct.pack("<I", index) + rest)

    def _ask(self, tag: bytes, body: bytes) -> bytearray:
        if not self.close.alive:
            raise QuadcadeError("The environment is closed.")
        if self._unanswered:
            raise QuadcadeError("An earlier call was interrupted part of the way through. Make the environment anew.")
        self._unanswered = True
        unsent = memoryview(HEAD.pack(tag, len(body)) + body)
        try:
            while unsent:
                unsent = unsent[self._child.stdin.write(unsent) :]
        except BrokenPipeError:
            raise self._stopped() from None
        answer = self._receive(tag)
        self._unanswered = False
        return answer

    def _receive(self, wanted: bytes) -> bytearray:
        tag, length = HEAD.unpack(self._read(HEAD.size))
        if tag not in (wanted, b"fail"):
            self.close()
            raise QuadcadeError(f"{shlex.join(self._child.args)} does not answer as quadcade env does.")
        body = self._read(length)
        if tag == b"fail":
            self._unanswered = False
            raise QuadcadeError(body.decode())
        return body

    def _read(self, length: int) -> bytearray:
        """Into fresh memory each time, so that arrays that were handed out earlier keep their values."""
        body = bytearray(length)
        unfilled = memoryview(body)
        while unfilled:
            got = self._child.stdout.readinto(unfilled)
            if not got:
                raise self._stopped()
            unfilled = unfilled[got:]
        return body

    def _said(self) -> str:
        self._complaints.seek(0)
        return self._complaints.read().decode(errors="replace").strip()

    def _stopped(self) -> QuadcadeError:
        code = self._child.wait()
        said = self._said()
        self.close()
        return QuadcadeError(said or f"quadcade stopped with code {code}.")
