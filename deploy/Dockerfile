# NOT RUN: no test builds this image.
# From the repository's root: docker build -f deploy/Dockerfile -t pailou .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /out/pailou ./cmd/pailou && mkdir /out/data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/pailou /usr/local/bin/pailou
COPY --from=build --chown=nonroot:nonroot /out/data /var/lib/pailou
ENV PAILOU_ADDR=0.0.0.0:8080 PAILOU_DATA_DIR=/var/lib/pailou
VOLUME /var/lib/pailou
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/pailou"]
CMD ["serve"]
