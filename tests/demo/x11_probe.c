/* What xdotool cannot do to a window:
 *
 *     x11_probe count WINDOW RRGGBB    prints how many of its pixels have that colour
 *     x11_probe drop WINDOW URI_LIST   drops files on it, as a file manager would
 *     x11_probe paste WINDOW TYPE      prints the clipboard, such as its UTF8_STRING */
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void count(Display *display, Window window, unsigned long wanted) {
    XWindowAttributes size;
    XGetWindowAttributes(display, window, &size);
    XImage *image = XGetImage(display, window, 0, 0, (unsigned)size.width, (unsigned)size.height,
                              AllPlanes, ZPixmap);
    long found = 0;
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++) found += (XGetPixel(image, x, y) & 0xFFFFFF) == wanted;
    printf("%ld\n", found);
    XDestroyImage(image);
}

static void tell(Display *display, Window window, const char *message, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = window,
                                .message_type = XInternAtom(display, message, False),
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, window, False, NoEventMask, &event);
}

/* The source's side of the XDND protocol. */
static void drop(Display *display, Window window, const char *uris) {
    const Window source =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    const Atom list = XInternAtom(display, "text/uri-list", False);
    XSetSelectionOwner(display, XInternAtom(display, "XdndSelection", False), source, CurrentTime);
    tell(display, window, "XdndEnter", (long[5]){(long)source, 5L << 24, (long)list});
    tell(display, window, "XdndPosition",
         (long[5]){(long)source, 0, 0, 0, (long)XInternAtom(display, "XdndActionCopy", False)});
    tell(display, window, "XdndDrop", (long[5]){(long)source});
    for (XEvent event;;) {
        XNextEvent(display, &event);
        if (event.type == ClientMessage &&
            event.xclient.message_type == XInternAtom(display, "XdndFinished", False))
            return;
        if (event.type != SelectionRequest) continue;
        const XSelectionRequestEvent *asked = &event.xselectionrequest;
        XChangeProperty(display, asked->requestor, asked->property, list, 8, PropModeReplace,
                        (const unsigned char *)uris, (int)strlen(uris));
        XEvent answer = {.xselection = {.type = SelectionNotify,
                                        .requestor = asked->requestor,
                                        .selection = asked->selection,
                                        .target = list,
                                        .property = asked->property,
                                        .time = asked->time}};
        XSendEvent(display, asked->requestor, False, NoEventMask, &answer);
    }
}

static void paste(Display *display, const char *type_name) {
    const Window own =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    Atom type = XInternAtom(display, type_name, False);
    XConvertSelection(display, XInternAtom(display, "CLIPBOARD", False), type, XA_PRIMARY, own,
                      CurrentTime);
    XEvent event;
    do XNextEvent(display, &event);
    while (event.type != SelectionNotify);
    unsigned char *text = NULL;
    unsigned long size = 0;
    XGetWindowProperty(display, own, XA_PRIMARY, 0, 1 << 20, False, type, &type, &(int){0}, &size,
                       &(unsigned long){0}, &text);
    if (text) fwrite(text, 1, size, stdout);
    XFree(text);
}

int main(int argc, char **argv) {
    Display *display = argc == 4 ? XOpenDisplay(NULL) : NULL;
    if (!display) return 2;
    Window window = strtoul(argv[2], NULL, 0);
    if (strcmp(argv[1], "count") == 0)
        count(display, window, strtoul(argv[3], NULL, 16));
    else if (strcmp(argv[1], "paste") == 0)
        paste(display, argv[3]);
    else
        drop(display, window, argv[3]);
    XCloseDisplay(display);
    return 0;
}
