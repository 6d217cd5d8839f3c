"""Pictures to cut up and compare. Netpbm reads and turns them."""

from support.processes import run

RED, GREEN, BLUE = range(3)


class Picture:
    def __init__(self, netpbm):
        """From the bytes of a PPM, or of a PGM for greys."""
        self.netpbm = netpbm
        magic, size, depth, self.samples = netpbm.split(b"\n", 3)
        assert depth == b"255"
        self.size = tuple(map(int, size.split()))
        self.channels = {b"P5": 1, b"P6": 3}[magic]

    @classmethod
    def open(cls, png):
        return cls(run("pngtopnm", png).data)

    @classmethod
    def from_xwd(cls, dump):
        return cls(run("pamdepth", 255, input=run("xwdtopnm", input=dump).data).data)

    def _through(self, *command):
        return Picture(run(*command, input=self.netpbm).data)

    def cut(self, left, top, width, height):
        return self._through("pamcut", left, top, width, height)

    def flipped(self, how):
        """`how` is an option of pamflip's."""
        return self._through("pamflip", how)

    def grey(self):
        return self._through("ppmtopgm")

    def channel(self, number):
        return Picture(b"P5\n%d %d\n255\n" % self.size + self.samples[number::self.channels])

    def pixels(self):
        """Each is (red, green, blue), or (grey,)."""
        return list(zip(*(self.samples[first::self.channels] for first in range(self.channels))))

    def difference(self, other):
        assert (self.size, self.channels) == (other.size, other.channels)
        heading = self.netpbm[:-len(self.samples)]
        return Picture(heading + bytes(abs(a - b) for a, b in zip(self.samples, other.samples)))

    def count_above(self, level):
        """How many pixels are above that in any channel."""
        return sum(max(pixel) > level for pixel in self.pixels())

    def thousandths_unlike(self, other, by):
        """The share of pixels that differ by more than so much in any channel."""
        width, height = self.size
        return 1000 * self.difference(other).count_above(by) // (width * height)
