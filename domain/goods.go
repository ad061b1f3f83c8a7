package domain

// Option is one trait that tells an item's variants apart, such as size M.
type Option struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Units is a number of one variant.
type Units struct {
	VariantID ID  `json:"variantId"`
	Quantity  int `json:"quantity"`
}

// PostalAddress is where goods go. District may be empty.
type PostalAddress struct {
	Recipient string `json:"recipient"`
	Phone     string `json:"phone"`
	Province  string `json:"province"`
	City      string `json:"city"`
	District  string `json:"district"`
	Street    string `json:"street"`
}
