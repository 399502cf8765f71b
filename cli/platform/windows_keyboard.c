/* keyboard.h for Windows. A console echoes and edits only while a line is being read, so reading
 * its events changes no mode, and there is nothing to put back. */
#include "platform/keyboard.h"

#include <windows.h>

static HANDLE keyboard = INVALID_HANDLE_VALUE;

void os_capture_keyboard(void) {
    keyboard = CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE,
                           FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
}

void os_release_keyboard(void) {
    if (keyboard != INVALID_HANDLE_VALUE)
        CloseHandle(keyboard);
}

int os_read_key(int milliseconds) {
    if (keyboard == INVALID_HANDLE_VALUE) {
        Sleep((DWORD)milliseconds);
        return OS_KEY_NONE;
    }
    INPUT_RECORD event;
    DWORD count = 0;
    if (WaitForSingleObject(keyboard, (DWORD)milliseconds) != WAIT_OBJECT_0 ||
        !ReadConsoleInputW(keyboard, &event, 1, &count) || event.EventType != KEY_EVENT ||
        !event.Event.KeyEvent.bKeyDown)
        return OS_KEY_NONE;
    switch (event.Event.KeyEvent.wVirtualKeyCode) {
    case VK_UP:
        return OS_KEY_UP;
    case VK_DOWN:
        return OS_KEY_DOWN;
    case VK_RIGHT:
        return OS_KEY_RIGHT;
    case VK_END:
        return OS_KEY_END;
    default:
        return event.Event.KeyEvent.uChar.UnicodeChar < 128 ? event.Event.KeyEvent.uChar.UnicodeChar
                                                            : OS_KEY_NONE;
    }
}
