import pytest

import woodwave
from woodwave import Sight


        Sight.of(woodwave.deal("klondike", 1), "saef")
