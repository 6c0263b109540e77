from . import models as models
from . import rbridge as rbridge
from . import selection as selection
from .annotation.download import fetch as fetch
from .data.cohort import Cohort as Cohort
from .data.simulation import simulate as simulate
from .errors import CpgclockWarning as CpgclockWarning
from .errors import InputError as InputError
from .io.readers import read as read
from .tasks.calibrate import calibrate as calibrate
from .tasks.clocks import Clock as Clock
from .tasks.clocks import list_clocks as list_clocks
from .tasks.clocks import load_clock as load_clock
from .tasks.compare import Compared as Compared
from .tasks.compare import compare as compare
from .tasks.convert import convert as convert
from .tasks.importing import import_clock as import_clock
from .tasks.score import score as score
from .tasks.select import select as select
from .tasks.train import Trained as Trained
from .tasks.train import train as train
from .tasks.transfer import Transferred as Transferred
from .tasks.transfer import transfer as transfer
from .tasks.validate import Validated as Validated
from .tasks.validate import validate as validate

__version__: str
