// Table serves Sandtable to a browser, for games against a bot or a friend. It is also a host to
// copy: it uses only the library's public API, and its page holds no rules. See docs/table.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("table: ")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	if stop(); err != nil && !errors.Is(err, flag.ErrHelp) {
		log.Fatal(err)
	}
}

// run serves until ctx ends.
func run(ctx context.Context, args []string, stdout io.Writer) error {
	addr, dir, err := parseFlags(args)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; -addr gives another address", err)
	}
	defer func() { _ = listener.Close() }() // Serve closes it, if it gets that far
	s, err := newServer(ctx, addr, dir)
	if err != nil {
		return err
	}
	defer s.close()

	web := &http.Server{
		Handler: s, BaseContext: func(net.Listener) context.Context { return ctx }, MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: time.Minute, IdleTimeout: time.Minute,
	}
	log.Printf("games are kept in %s; Ctrl-C stops", dir)
	fmt.Fprintln(stdout, addressOf(listener))
	context.AfterFunc(ctx, func() { _ = web.Close() }) // whatever was acknowledged has been saved
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func parseFlags(args []string) (addr, dir string, err error) {
	if home, err := os.UserConfigDir(); err == nil {
		dir = filepath.Join(home, "sandtable", "games")
	}
	flags := flag.NewFlagSet("table", flag.ContinueOnError)
	flags.StringVar(&addr, "addr", "127.0.0.1:8643", "listen at `HOST:PORT`; with no host, other machines can come too")
	flags.StringVar(&dir, "dir", dir, "keep the games in `FOLDER`")
	flags.SetOutput(io.Discard)
	switch err = flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		flags.SetOutput(os.Stderr)
		flags.Usage()
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case addr == "":
		err = errors.New("-addr needs HOST:PORT")
	case dir == "":
		err = errors.New("-dir needs a folder to keep the games in")
	}
	return addr, dir, err
}

func addressOf(l net.Listener) string {
	host, port, _ := net.SplitHostPort(l.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}
