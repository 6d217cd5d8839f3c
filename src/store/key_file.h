// store/key_file.h: key.txt, the key pair by which hosts and pods know this settings folder.
//
//     version 1
//     secret HEX
#pragma once

#include "net/identity.h"

// Makes the file if there is none. One that cannot be read is never replaced.
bool key_file_load(Identity *out, Error *error);

// The same for console.txt, which has the secret of the console's link.
bool key_file_load_console(Seed *out, Error *error);

// And for tablets.txt, which has that of the tablets' link.
bool key_file_load_tablets(Seed *out, Error *error);
