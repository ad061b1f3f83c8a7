package domain

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"unicode/utf8"
)

const maxIdempotencyKeyLength = 200

// Idempotency is stored with what a request made, so that a repeat of the request finds it.
// Both parts are hashes, which every database compares alike.
type Idempotency struct {
	IdempotencyKey string
	RequestHash    string
}

// NewIdempotency fingerprints a request by its JSON form. Fingerprints are stored, so a request
// type keeps its tags, and a field added to it is tagged omitzero.
func NewIdempotency(key string, request any) (Idempotency, error) {
	if key == "" || utf8.RuneCountInString(key) > maxIdempotencyKeyLength {
		return Idempotency{}, RefuseField(Invalid, "idempotencyKey", "Must be 1 to %d characters long.", maxIdempotencyKeyLength)
	}
	encoded, err := json.Marshal(request)
	return Idempotency{IdempotencyKey: hashHex([]byte(key)), RequestHash: hashHex(encoded)}, err
}

// Repeats returns nil if this request is the same as the first one that used its key.
func (i Idempotency) Repeats(first Idempotency) error {
	if i.RequestHash != first.RequestHash {
		return RefuseField(IdempotencyConflict, "idempotencyKey", "This key was already used with other input.")
	}
	return nil
}

func hashHex(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
