"""A server on loopback that is laid out as GEO's is."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from cpgclock.io import download

SERIES = gzip.compress(
    b'!Series_platform_id\t"GPL13534"\n'
    b'!Sample_characteristics_ch1\t"age (y): 67"\n!series_matrix_table_begin\n'
    b'"ID_REF"\t"GSM1"\n"cg00000029"\t0.5\n!series_matrix_table_end\n'
)
FILES = {
    "series/GSE40nnn/GSE40279/matrix/GSE40279_series_matrix.txt.gz": SERIES,
    "series/GSE40nnn/GSE40279/suppl/GSE40279_average beta.txt.gz": SERIES,
    "series/GSE40nnn/GSE40279/suppl/GSE40279_RAW.tar": b"raw",
    "series/GSEnnn/GSE12/matrix/GSE12-GPL13534_series_matrix.txt.gz": SERIES,
    "series/GSEnnn/GSE12/matrix/GSE12-GPL8490_series_matrix.txt.gz": SERIES,
    "HM450/HM450.hg38.manifest.gencode.v41.tsv.gz": gzip.compress(
        b"CpG_chrm\tCpG_beg\tProbe_ID\tgenesUniq\n"
        b"chr1\t99\tcg90000003\tA;B\nchrX\t5\tcg90000004\tNA\n"
    ),
}


@pytest.fixture
def geo(tmp_path, monkeypatch):
    state = SimpleNamespace(
        faults=[], replies={}, requests=[], cache=tmp_path / "cache", site=tmp_path / "site"
    )

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            state.requests.append(self.path)
            if self.path in state.replies:
                content, has_length = state.replies[self.path]
                self.send_response(200)
                if has_length:
                    self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                return self.wfile.write(content)
            fault = state.faults.pop(0) if state.faults and self.path.endswith(".gz") else None
            if isinstance(fault, int):
                return self.send_error(fault)
            if fault is None:
                return super().do_GET()
            self.send_response(200)
            if fault == "cut":
                self.send_header("Content-Length", str(len(SERIES)))
            self.end_headers()
            self.wfile.write(b"<html>Busy</html>" if fault == "page" else SERIES[:40])

        def log_message(self, *arguments):
            pass

    for name, content in FILES.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_bytes(content)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(Handler, directory=tmp_path / "site")
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for name in download.ADDRESSES:
            monkeypatch.setenv(name, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("CPGCLOCK_CACHE", str(state.cache))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(download, "PAUSES", (0, 0, 0))
        yield state
        server.shutdown()
