// stb_truetype's own code, compiled once.
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>
