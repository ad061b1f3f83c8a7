// Partner-site is a small site that lets people sign in with a Pailou shop, and shows them their
// orders there. It uses standard libraries and no code of the shop's.
package main

import (
	"context"
	"flag"
	"log"
	"net/http"
	"net/url"
	"os"
	"time"
)

func main() {
	shopURL := flag.String("shop", "http://127.0.0.1:8080", "the shop's public URL")
	siteURL := flag.String("url", "http://127.0.0.1:9090", "this site's URL, where it also listens")
	name := flag.String("name", "Tea Club", "this site's name")
	clientID := flag.String("client-id", "", "the client id; the secret is read from CLIENT_SECRET")
	flag.Parse()
	address, err := url.Parse(*siteURL)
	if err != nil || *clientID == "" || os.Getenv("CLIENT_SECRET") == "" {
		log.Fatal("usage: CLIENT_SECRET=SECRET partner-site -client-id ID [-shop URL] [-url URL] [-name NAME]")
	}
	site, err := newSite(context.Background(), *name, *siteURL, *shopURL, *clientID, os.Getenv("CLIENT_SECRET"))
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("%s is at %s", *name, *siteURL)
	server := http.Server{Addr: address.Host, Handler: site.routes(), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}
