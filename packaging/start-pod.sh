#!/usr/bin/env bash
# Starts this machine as a pod for the public. Copy this file, change the lines that differ in your
# pod, and have the desktop run it at log-in. docs/cockpit.md explains each line.

# The host's address, and the operator's PIN of 4 to 12 digits. With no PIN, only the system can
# stop the pod.
host=192.168.1.10
pin=

# The cockpit's board, and its serial port. For a plain joystick, say THRUSTMASTER,KEYBOARD.
export BT_PLATFORM=pod
export L4CONTROLS=RIO,KEYBOARD
board=/dev/ttyS0

# Which display has the main view, the radar and the five MFDs. They count from 0. To see which is
# which, run this file with --test-pattern.
export L4GAUGE=640x480x16
export PRIMGAUGE=0
export SECGAUGE=1
export MFDGAUGE=2

# Take the # off these if the MFDs are on two displays of 640x480, or if there is a plasma display.
#export SPANDISABLE=1
#export L4PLASMA=/dev/ttyS1

exec podbay join "$host" --kiosk --fullscreen --set "rio_port=$board" ${pin:+--pin "$pin"} "$@"
