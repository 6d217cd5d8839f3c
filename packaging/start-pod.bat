@echo off
rem Starts this machine as a pod for the public. Keep this file beside podbay.exe, change the lines
rem that differ in your pod, and put a shortcut to it in the Startup folder. docs\cockpit.md
rem explains each line.
setlocal

rem The host's address, and the operator's PIN of 4 to 12 digits. With no PIN, only the system can
rem stop the pod.
set HOST=192.168.1.10
set PIN=

rem The cockpit's board, and its serial port. For a plain joystick, say THRUSTMASTER,KEYBOARD.
set BT_PLATFORM=pod
set L4CONTROLS=RIO,KEYBOARD
set BOARD=COM1

rem Which display has the main view, the radar and the five MFDs. They count from 0. To see which is
rem which, run this file with --test-pattern.
set L4GAUGE=640x480x16
set PRIMGAUGE=0
set SECGAUGE=1
set MFDGAUGE=2

rem Take the rem off these if the MFDs are on two displays of 640x480, or if there is a plasma
rem display.
rem set SPANDISABLE=1
rem set L4PLASMA=com2

if defined PIN set PIN=--pin %PIN%
"%~dp0podbay.exe" join %HOST% --kiosk --fullscreen --error-box --set "rio_port=%BOARD%" %PIN% %*
