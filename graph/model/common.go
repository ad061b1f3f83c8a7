package model

import (
	"time"

	"github.com/pailou-shop/pailou/domain"
	"github.com/pailou-shop/pailou/domain/shop"
)

type (
	Role          = domain.Role
	UserErrorCode = domain.Code
)

type UserError struct {
	Code    UserErrorCode
	Field   []string
	Message string
}

type Shop struct {
	*shop.Settings
	Name      string
	SendsMail bool
	TimeZone  string
	Now       time.Time
}
