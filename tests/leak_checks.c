// Linked into sanitized programs, so that LeakSanitizer reports our leaks and not the system's.

// Once a graphics driver is unloaded, all that its globals held would look lost.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}

// SDL never closes its D-Bus connection.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the hook's own name.
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1.so\n";
}

// GCC 12's sanitizer guesses the extent of a loaded driver's thread-local storage from its address.
// When it guesses wrong, the search for leaks crashes.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the hook's own name.
const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0";
}
