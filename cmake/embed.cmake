# Writes the file INPUT as the C source OUTPUT, which defines `const Bytes SYMBOL`.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}" "#include \"base/common.h\"
static const uint8_t DATA[] = {
${bytes}};
const Bytes ${SYMBOL} = {DATA, sizeof DATA};
")
