"""Runs Windows programs under Wine, as a user whom permissions bind."""

import os
import subprocess
import tempfile

# Root could otherwise write anywhere.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, prefix):
        self.prefix = prefix
        self.variables = os.environ | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
            # lavapipe would optimise for far longer than one small picture takes.
            "GALLIVM_PERF": "nopt",
        }
        self.variables.pop("MPV_HOME", None)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run([*UNPRIVILEGED, "wineserver", "-p"], env=self.variables, check=True, **quiet)
        assert self.run("wineboot", "--init").returncode == 0

    def start(self, *command, variables=None, **options):
        variables = self.variables | (variables or {})
        return subprocess.Popen([*UNPRIVILEGED, "wine", *command], env=variables, **options)

    def run(self, *command, **options):
        result = self.run_once(*command, **options)
        # About one start in 3,000 fails silently, since Wine cannot map its shared user data.
        # Our own programs always say why they fail.
        if result.returncode == 1 and not result.stdout and not result.stderr:
            return self.run_once(*command, **options)
        return result

    def run_once(self, *command, **options):
        # Wine's services would hold pipes open.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": err}
            status = self.start(*command, **streams, **options).wait(timeout=600)
            out.seek(0)
            err.seek(0)
            return subprocess.CompletedProcess(command, status, out.read(), err.read().decode())

    def stop(self):
        subprocess.run(["wineserver", "-k"], env=self.variables, check=True)
