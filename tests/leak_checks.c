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
