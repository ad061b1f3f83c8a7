import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{C as t,S as n,_ as a,a as i,b as r,c as o,d as s,f as c,g as l,h,i as d,l as ee,m as te,n as ne,o as re,p,r as f,s as ie,t as ae,u as oe,v as se,x,y as ce}from"./libraries-BASNvd8T.js";(function(){let e=document.createElement(`link`).relList;if(e&&e.supports&&e.supports(`modulepreload`))return;for(let e of document.querySelectorAll(`link[rel="modulepreload"]`))t(e);new MutationObserver(e=>{for(let n of e)if(n.type===`childList`)for(let e of n.addedNodes)e.tagName===`LINK`&&e.rel===`modulepreload`&&t(e)}).observe(document,{childList:!0,subtree:!0});function t(e){var t;if(e.ep)return;e.ep=!0;let n=(t={},e.integrity&&(t.integrity=e.integrity),e.referrerPolicy&&(t.referrerPolicy=e.referrerPolicy),t.credentials=e.crossOrigin===`use-credentials`?`include`:e.crossOrigin===`anonymous`?`omit`:`same-origin`,t);fetch(e.href,n).catch(()=>{})}})();var le=te(),ue=`pailou.language`,de=(localStorage.getItem(ue)??navigator.language).startsWith(`zh`)?`zh`:`en`,u=de===`zh`?`zh-CN`:`en`;function g(e,t){return de===`zh`?t:e}function et(){localStorage.setItem(ue,de===`zh`?`en`:`zh`),location.reload()}var tt=class extends Error{code;constructor(e,t){let n={NETWORK:g(`The shop cannot be reached. Check your connection and try again.`,`无法连接商店，请检查网络后重试。`),UNAUTHENTICATED:g(`Please sign in.`,`请先登录。`),FORBIDDEN:g(t,`您没有权限执行此操作。`),RATE_LIMITED:g(t,`操作过于频繁，请稍后再试。`),UNAVAILABLE:g(t,`服务暂时不可用，请稍后再试。`),INTERNAL:g(t,`服务器出错了。`)};super(n[e]??t),this.code=e}};function nt({data:e,errors:t}){let n=t?.[0];if(n)throw new tt(String(n.extensions?.code),n.message);if(!e)throw new tt(`NETWORK`,``);return e}async function _(e,t){return nt(await fetch(`/graphql`,{method:`POST`,headers:{"Content-Type":`application/json`,Accept:`application/json`},body:JSON.stringify({query:e.toString(),variables:t})}).then(e=>e.json()).catch(()=>({})))}function v(e,t,n){return a({queryKey:[e.toString(),t],queryFn:()=>_(e,t),...n})}function y({amount:e,currency:t}){return new Intl.NumberFormat(u,{style:`currency`,currency:t,currencyDisplay:`narrowSymbol`}).format(e)}function b(e){return y(e).replace(/\.0+$/,``)}function m({amount:e}){return Number(e)===0}function S(e){return new Date(e).toLocaleDateString(u,{dateStyle:`medium`})}function C(e){return new Date(e).toLocaleString(u,{dateStyle:`medium`,timeStyle:`short`})}function w(e){return e.map(e=>e.value).join(` · `)}function T(e){return g(`${e} ${Math.abs(e)===1?`point`:`points`}`,`${e} 积分`)}function rt(e){return[e.province,e.city,e.district,e.street].filter(Boolean).join(` `)}var E=class extends String{__apiType;value;__meta__;constructor(e,t){super(e),this.value=e,this.__meta__=t}toString(){return this.value}},it=new E(`
    fragment AddressParts on Address {
  id
  recipient
  phone
  province
  city
  district
  street
  isDefault
}
    `,{fragmentName:`AddressParts`}),at=new E(`
    fragment VariantChoice on Variant {
  id
  sku
  inStock
  available
  options {
    name
    value
  }
  price {
    amount
    currency
  }
  compareAtPrice {
    amount
    currency
  }
}
    `,{fragmentName:`VariantChoice`}),ot=new E(`
    fragment CouponTerms on Coupon {
  id
  title
  kind
  percentOff
  usableOn
  validDays
  pointsPrice
  quantity
  claimed
  amount {
    amount
    currency
  }
  maxDiscount {
    amount
    currency
  }
  minSpend {
    amount
    currency
  }
  category {
    id
    name
  }
}
    `,{fragmentName:`CouponTerms`}),st=new E(`
    fragment CouponOption on CouponChoice {
  applicable
  reason
  discount {
    amount
    currency
  }
  userCoupon {
    id
    coupon {
      ...CouponTerms
    }
  }
}
    fragment CouponTerms on Coupon {
  id
  title
  kind
  percentOff
  usableOn
  validDays
  pointsPrice
  quantity
  claimed
  amount {
    amount
    currency
  }
  maxDiscount {
    amount
    currency
  }
  minSpend {
    amount
    currency
  }
  category {
    id
    name
  }
}`,{fragmentName:`CouponOption`}),ct=new E(`
    fragment CommentParts on Comment {
  id
  status
  body
  rating
  verifiedPurchase
  replyCount
  createdAt
  author {
    id
    username
  }
  addressee {
    username
  }
}
    `,{fragmentName:`CommentParts`}),lt=new E(`
    fragment ItemCard on Item {
  id
  title
  sellingPoint
  image {
    thumbnailUrl(size: MEDIUM)
  }
  price {
    amount
    currency
  }
  variants {
    inStock
    price {
      amount
    }
    compareAtPrice {
      amount
      currency
    }
  }
}
    `,{fragmentName:`ItemCard`}),ut=new E(`
    fragment ArticleCard on Article {
  id
  kind
  title
  summary
  coverUrl
  publishedAt
  author {
    username
  }
}
    `,{fragmentName:`ArticleCard`}),dt=new E(`
    fragment Kept on ReactionConnection {
  nodes {
    subject {
      __typename
      ...ItemCard
      ...ArticleCard
    }
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
    fragment ItemCard on Item {
  id
  title
  sellingPoint
  image {
    thumbnailUrl(size: MEDIUM)
  }
  price {
    amount
    currency
  }
  variants {
    inStock
    price {
      amount
    }
    compareAtPrice {
      amount
      currency
    }
  }
}
fragment ArticleCard on Article {
  id
  kind
  title
  summary
  coverUrl
  publishedAt
  author {
    username
  }
}`,{fragmentName:`Kept`}),en=new E(`
    fragment BannerSlide on Banner {
  id
  title
  imageUrl
  kind
  url
  target {
    ... on Node {
      id
    }
  }
}
    `,{fragmentName:`BannerSlide`}),tn=new E(`
    fragment OrderLineRow on OrderLine {
  title
  quantity
  refundedQuantity
  options {
    value
  }
  unitPrice {
    amount
    currency
  }
  variant {
    id
    item {
      id
      image {
        thumbnailUrl
      }
    }
  }
}
    `,{fragmentName:`OrderLineRow`}),nn=new E(`
    fragment Scannable on Payment {
  id
  qrCode
  qrImage
}
    `,{fragmentName:`Scannable`}),rn=new E(`
    fragment OrderDetails on Order {
  id
  number
  status
  closeReason
  payBy
  address {
    recipient
    phone
    province
    city
    district
    street
  }
  lines {
    ...OrderLineRow
  }
  subtotal {
    amount
    currency
  }
  discount {
    amount
    currency
  }
  shippingFee {
    amount
    currency
  }
  total {
    amount
    currency
  }
  refunded {
    amount
    currency
  }
  refundable {
    amount
    currency
  }
  shipment {
    carrier
    trackingNumber
    completeBy
  }
  refunds {
    id
    status
    reason
    reply
    createdAt
    amount {
      amount
      currency
    }
  }
  payments {
    ...Scannable
  }
  timeline {
    kind
    createdAt
  }
}
    fragment OrderLineRow on OrderLine {
  title
  quantity
  refundedQuantity
  options {
    value
  }
  unitPrice {
    amount
    currency
  }
  variant {
    id
    item {
      id
      image {
        thumbnailUrl
      }
    }
  }
}
fragment Scannable on Payment {
  id
  qrCode
  qrImage
}`,{fragmentName:`OrderDetails`}),an=new E(`
    fragment FlashSaleCard on FlashSale {
  id
  quantity
  remaining
  perUserLimit
  startsAt
  endsAt
  price {
    amount
    currency
  }
  variant {
    options {
      value
    }
    price {
      amount
      currency
    }
    item {
      id
      title
      image {
        thumbnailUrl(size: MEDIUM)
      }
    }
  }
}
    `,{fragmentName:`FlashSaleCard`}),on={"\n  query Account {\n    me { username createdAt points walletBalance { amount currency } }\n    myCoupons(status: UNUSED, first: 0) { totalCount }\n    orders(status: PENDING_PAYMENT, first: 0) { totalCount }\n  }\n":new E(`
    query Account {
  me {
    username
    createdAt
    points
    walletBalance {
      amount
      currency
    }
  }
  myCoupons(status: UNUSED, first: 0) {
    totalCount
  }
  orders(status: PENDING_PAYMENT, first: 0) {
    totalCount
  }
}
    `),"mutation SignOut { signOut { userErrors { code field message } } }":new E(`
    mutation SignOut {
  signOut {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"fragment AddressParts on Address { id recipient phone province city district street isDefault }":it,"query Addresses { addresses { ...AddressParts } }":new E(`
    query Addresses {
  addresses {
    ...AddressParts
  }
}
    fragment AddressParts on Address {
  id
  recipient
  phone
  province
  city
  district
  street
  isDefault
}`),"\n  mutation AddressCreate($input: AddressInput!) { saved: addressCreate(input: $input) { address { id } userErrors { code field message } } }\n":new E(`
    mutation AddressCreate($input: AddressInput!) {
  saved: addressCreate(input: $input) {
    address {
      id
    }
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation AddressUpdate($id: ID!, $input: AddressInput!) { saved: addressUpdate(id: $id, input: $input) { address { id } userErrors { code field message } } }\n":new E(`
    mutation AddressUpdate($id: ID!, $input: AddressInput!) {
  saved: addressUpdate(id: $id, input: $input) {
    address {
      id
    }
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation AddressDefaultSet($id: ID!) { addressDefaultSet(id: $id) { userErrors { code field message } } }":new E(`
    mutation AddressDefaultSet($id: ID!) {
  addressDefaultSet(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation AddressDelete($id: ID!) { addressDelete(id: $id) { userErrors { code field message } } }":new E(`
    mutation AddressDelete($id: ID!) {
  addressDelete(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  query Devices($after: String) { devices(after: $after) { nodes { id current userAgent ipAddress createdAt } pageInfo { hasNextPage endCursor } } }\n":new E(`
    query Devices($after: String) {
  devices(after: $after) {
    nodes {
      id
      current
      userAgent
      ipAddress
      createdAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),"\n  query Grants($after: String) { ssoGrants(after: $after) { nodes { id clientName scopes lastUsedAt } pageInfo { hasNextPage endCursor } } }\n":new E(`
    query Grants($after: String) {
  ssoGrants(after: $after) {
    nodes {
      id
      clientName
      scopes
      lastUsedAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),"mutation DeviceSignOut($id: ID!) { deviceSignOut(id: $id) { userErrors { code field message } } }":new E(`
    mutation DeviceSignOut($id: ID!) {
  deviceSignOut(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation GrantRevoke($id: ID!) { ssoGrantRevoke(id: $id) { userErrors { code field message } } }":new E(`
    mutation GrantRevoke($id: ID!) {
  ssoGrantRevoke(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation SignOutEverywhere { signOutEverywhere { userErrors { code field message } } }":new E(`
    mutation SignOutEverywhere {
  signOutEverywhere {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation SignIn($input: SignInInput!) { signIn(input: $input) { userErrors { code field message } } }\n":new E(`
    mutation SignIn($input: SignInInput!) {
  signIn(input: $input) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation Register($input: AccountRegisterInput!) { accountRegister(input: $input) { userErrors { code field message } } }\n":new E(`
    mutation Register($input: AccountRegisterInput!) {
  accountRegister(input: $input) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"query Contacts { me { email emailVerified phone } }":new E(`
    query Contacts {
  me {
    email
    emailVerified
    phone
  }
}
    `),"\n  mutation EmailChange($currentPassword: String!, $email: String) { emailChange(currentPassword: $currentPassword, email: $email) { userErrors { code field message } } }\n":new E(`
    mutation EmailChange($currentPassword: String!, $email: String) {
  emailChange(currentPassword: $currentPassword, email: $email) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation PhoneChange($currentPassword: String!, $phone: String) { phoneChange(currentPassword: $currentPassword, phone: $phone) { userErrors { code field message } } }\n":new E(`
    mutation PhoneChange($currentPassword: String!, $phone: String) {
  phoneChange(currentPassword: $currentPassword, phone: $phone) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation PasswordChange($currentPassword: String!, $newPassword: String!) {\n    passwordChange(currentPassword: $currentPassword, newPassword: $newPassword) { userErrors { code field message } }\n  }\n":new E(`
    mutation PasswordChange($currentPassword: String!, $newPassword: String!) {
  passwordChange(currentPassword: $currentPassword, newPassword: $newPassword) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation EmailVerify { emailVerificationRequest { userErrors { code field message } } }":new E(`
    mutation EmailVerify {
  emailVerificationRequest {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"query Viewer { me { id username role profile { id } } }":new E(`
    query Viewer {
  me {
    id
    username
    role
    profile {
      id
    }
  }
}
    `),"\n  query CartQuote($lines: [LineInput!]) {\n    quote(lines: $lines) {\n      lines { ...OrderLineRow }\n      warnings { variantId code message }\n      subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }\n    }\n  }\n":new E(`
    query CartQuote($lines: [LineInput!]) {
  quote(lines: $lines) {
    lines {
      ...OrderLineRow
    }
    warnings {
      variantId
      code
      message
    }
    subtotal {
      amount
      currency
    }
    discount {
      amount
      currency
    }
    shippingFee {
      amount
      currency
    }
    total {
      amount
      currency
    }
  }
}
    fragment OrderLineRow on OrderLine {
  title
  quantity
  refundedQuantity
  options {
    value
  }
  unitPrice {
    amount
    currency
  }
  variant {
    id
    item {
      id
      image {
        thumbnailUrl
      }
    }
  }
}`),"query CartCount { cart { lines { quantity } } }":new E(`
    query CartCount {
  cart {
    lines {
      quantity
    }
  }
}
    `),"\n  mutation CartLineAdd($variantId: ID!, $quantity: Int!) { cartLineAdd(variantId: $variantId, quantity: $quantity) { userErrors { code field message } } }\n":new E(`
    mutation CartLineAdd($variantId: ID!, $quantity: Int!) {
  cartLineAdd(variantId: $variantId, quantity: $quantity) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation CartLineSet($variantId: ID!, $quantity: Int!) { cartLineSet(variantId: $variantId, quantity: $quantity) { userErrors { code field message } } }\n":new E(`
    mutation CartLineSet($variantId: ID!, $quantity: Int!) {
  cartLineSet(variantId: $variantId, quantity: $quantity) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation CartMerge($lines: [LineInput!]!) { cartMerge(lines: $lines) { warnings { code } userErrors { code field message } } }\n":new E(`
    mutation CartMerge($lines: [LineInput!]!) {
  cartMerge(lines: $lines) {
    warnings {
      code
    }
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  query Items($after: String, $categoryId: ID, $search: String, $inStock: Boolean, $sort: ItemSort) {\n    items(after: $after, categoryId: $categoryId, search: $search, inStock: $inStock, sort: $sort) {\n      nodes { ...ItemCard }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n":new E(`
    query Items($after: String, $categoryId: ID, $search: String, $inStock: Boolean, $sort: ItemSort) {
  items(
    after: $after
    categoryId: $categoryId
    search: $search
    inStock: $inStock
    sort: $sort
  ) {
    nodes {
      ...ItemCard
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ItemCard on Item {
  id
  title
  sellingPoint
  image {
    thumbnailUrl(size: MEDIUM)
  }
  price {
    amount
    currency
  }
  variants {
    inStock
    price {
      amount
    }
    compareAtPrice {
      amount
      currency
    }
  }
}`),"\n  query Shelf($categoryId: ID, $search: String, $inStock: Boolean) {\n    categoryCounts(categoryId: $categoryId, search: $search, inStock: $inStock) { count category { id name } }\n  }\n":new E(`
    query Shelf($categoryId: ID, $search: String, $inStock: Boolean) {
  categoryCounts(categoryId: $categoryId, search: $search, inStock: $inStock) {
    count
    category {
      id
      name
    }
  }
}
    `),"query CategoryTrail($id: ID!) { category(id: $id) { id name ancestors { id name } } }":new E(`
    query CategoryTrail($id: ID!) {
  category(id: $id) {
    id
    name
    ancestors {
      id
      name
    }
  }
}
    `),"\n  fragment ItemCard on Item {\n    id title sellingPoint\n    image { thumbnailUrl(size: MEDIUM) }\n    price { amount currency }\n    variants { inStock price { amount } compareAtPrice { amount currency } }\n  }\n":lt,"\n  query Item($id: ID!) {\n    item(id: $id) {\n      id title sellingPoint description\n      images { url thumbnailUrl }\n      category { id name ancestors { id name } }\n      variants { ...VariantChoice }\n      engagement { likes favorites rating { average count } }\n    }\n    articles(itemId: $id, first: 3) { nodes { ...ArticleCard } }\n  }\n":new E(`
    query Item($id: ID!) {
  item(id: $id) {
    id
    title
    sellingPoint
    description
    images {
      url
      thumbnailUrl
    }
    category {
      id
      name
      ancestors {
        id
        name
      }
    }
    variants {
      ...VariantChoice
    }
    engagement {
      likes
      favorites
      rating {
        average
        count
      }
    }
  }
  articles(itemId: $id, first: 3) {
    nodes {
      ...ArticleCard
    }
  }
}
    fragment VariantChoice on Variant {
  id
  sku
  inStock
  available
  options {
    name
    value
  }
  price {
    amount
    currency
  }
  compareAtPrice {
    amount
    currency
  }
}
fragment ArticleCard on Article {
  id
  kind
  title
  summary
  coverUrl
  publishedAt
  author {
    username
  }
}`),"\n  fragment VariantChoice on Variant {\n    id sku inStock available\n    options { name value }\n    price { amount currency }\n    compareAtPrice { amount currency }\n  }\n":at,"\n  query CheckoutOffers($lines: [LineInput!]) {\n    quote(lines: $lines) {\n      lines { ...OrderLineRow }\n      warnings { variantId code message }\n      coupons { ...CouponOption }\n      bestCoupon { userCoupon { id } }\n    }\n  }\n":new E(`
    query CheckoutOffers($lines: [LineInput!]) {
  quote(lines: $lines) {
    lines {
      ...OrderLineRow
    }
    warnings {
      variantId
      code
      message
    }
    coupons {
      ...CouponOption
    }
    bestCoupon {
      userCoupon {
        id
      }
    }
  }
}
    fragment CouponOption on CouponChoice {
  applicable
  reason
  discount {
    amount
    currency
  }
  userCoupon {
    id
    coupon {
      ...CouponTerms
    }
  }
}
fragment OrderLineRow on OrderLine {
  title
  quantity
  refundedQuantity
  options {
    value
  }
  unitPrice {
    amount
    currency
  }
  variant {
    id
    item {
      id
      image {
        thumbnailUrl
      }
    }
  }
}
fragment CouponTerms on Coupon {
  id
  title
  kind
  percentOff
  usableOn
  validDays
  pointsPrice
  quantity
  claimed
  amount {
    amount
    currency
  }
  maxDiscount {
    amount
    currency
  }
  minSpend {
    amount
    currency
  }
  category {
    id
    name
  }
}`),"\n  query CheckoutTotals($lines: [LineInput!], $userCouponId: ID) {\n    quote(lines: $lines, userCouponId: $userCouponId) {\n      subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }\n    }\n  }\n":new E(`
    query CheckoutTotals($lines: [LineInput!], $userCouponId: ID) {
  quote(lines: $lines, userCouponId: $userCouponId) {
    subtotal {
      amount
      currency
    }
    discount {
      amount
      currency
    }
    shippingFee {
      amount
      currency
    }
    total {
      amount
      currency
    }
  }
}
    `),"\n  mutation OrderPlace($input: OrderPlaceInput!) { orderPlace(input: $input) { order { id } userErrors { code field message } } }\n":new E(`
    mutation OrderPlace($input: OrderPlaceInput!) {
  orderPlace(input: $input) {
    order {
      id
    }
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  fragment CouponOption on CouponChoice {\n    applicable reason\n    discount { amount currency }\n    userCoupon { id coupon { ...CouponTerms } }\n  }\n":st,"query NewestUnpaid { orders(first: 1, status: PENDING_PAYMENT) { nodes { id total { amount currency } } } }":new E(`
    query NewestUnpaid {
  orders(first: 1, status: PENDING_PAYMENT) {
    nodes {
      id
      total {
        amount
        currency
      }
    }
  }
}
    `),"fragment ArticleCard on Article { id kind title summary coverUrl publishedAt author { username } }":ut,"\n  query Article($id: ID!) { article(id: $id) { ...ArticleCard status body items { ...ItemCard } engagement { likes favorites } } }\n":new E(`
    query Article($id: ID!) {
  article(id: $id) {
    ...ArticleCard
    status
    body
    items {
      ...ItemCard
    }
    engagement {
      likes
      favorites
    }
  }
}
    fragment ItemCard on Item {
  id
  title
  sellingPoint
  image {
    thumbnailUrl(size: MEDIUM)
  }
  price {
    amount
    currency
  }
  variants {
    inStock
    price {
      amount
    }
    compareAtPrice {
      amount
      currency
    }
  }
}
fragment ArticleCard on Article {
  id
  kind
  title
  summary
  coverUrl
  publishedAt
  author {
    username
  }
}`),"\n  query Articles($after: String, $kind: ArticleKind) {\n    articles(first: 12, after: $after, kind: $kind) { nodes { ...ArticleCard } pageInfo { hasNextPage endCursor } }\n  }\n":new E(`
    query Articles($after: String, $kind: ArticleKind) {
  articles(first: 12, after: $after, kind: $kind) {
    nodes {
      ...ArticleCard
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ArticleCard on Article {
  id
  kind
  title
  summary
  coverUrl
  publishedAt
  author {
    username
  }
}`),"mutation CommentCreate($input: CommentCreateInput!) { commentCreate(input: $input) { userErrors { code field message } } }":new E(`
    mutation CommentCreate($input: CommentCreateInput!) {
  commentCreate(input: $input) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  fragment CommentParts on Comment { id status body rating verifiedPurchase replyCount createdAt author { id username } addressee { username } }\n":ct,"\n  query Threads($subjectId: ID!, $after: String) {\n    comments(subjectId: $subjectId, first: 10, after: $after) { nodes { ...CommentParts } pageInfo { hasNextPage endCursor } }\n  }\n":new E(`
    query Threads($subjectId: ID!, $after: String) {
  comments(subjectId: $subjectId, first: 10, after: $after) {
    nodes {
      ...CommentParts
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment CommentParts on Comment {
  id
  status
  body
  rating
  verifiedPurchase
  replyCount
  createdAt
  author {
    id
    username
  }
  addressee {
    username
  }
}`),"\n  query Replies($id: ID!, $after: String) {\n    node(id: $id) { ... on Comment { replies(after: $after) { nodes { ...CommentParts } pageInfo { hasNextPage endCursor } } } }\n  }\n":new E(`
    query Replies($id: ID!, $after: String) {
  node(id: $id) {
    ... on Comment {
      replies(after: $after) {
        nodes {
          ...CommentParts
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
}
    fragment CommentParts on Comment {
  id
  status
  body
  rating
  verifiedPurchase
  replyCount
  createdAt
  author {
    id
    username
  }
  addressee {
    username
  }
}`),"mutation CommentDelete($id: ID!) { commentDelete(id: $id) { userErrors { code field message } } }":new E(`
    mutation CommentDelete($id: ID!) {
  commentDelete(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  fragment Kept on ReactionConnection {\n    nodes { subject { __typename ...ItemCard ...ArticleCard } }\n    pageInfo { hasNextPage endCursor }\n  }\n":dt,"query Favorites($after: String) { kept: myFavorites(after: $after) { ...Kept } }":new E(`
    query Favorites($after: String) {
  kept: myFavorites(after: $after) {
    ...Kept
  }
}
    fragment ItemCard on Item {
  id
  title
  sellingPoint
  image {
    thumbnailUrl(size: MEDIUM)
  }
  price {
    amount
    currency
  }
  variants {
    inStock
    price {
      amount
    }
    compareAtPrice {
      amount
      currency
    }
  }
}
fragment ArticleCard on Article {
  id
  kind
  title
  summary
  coverUrl
  publishedAt
  author {
    username
  }
}
fragment Kept on ReactionConnection {
  nodes {
    subject {
      __typename
      ...ItemCard
      ...ArticleCard
    }
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`),"query Likes($after: String) { kept: myLikes(after: $after) { ...Kept } }":new E(`
    query Likes($after: String) {
  kept: myLikes(after: $after) {
    ...Kept
  }
}
    fragment ItemCard on Item {
  id
  title
  sellingPoint
  image {
    thumbnailUrl(size: MEDIUM)
  }
  price {
    amount
    currency
  }
  variants {
    inStock
    price {
      amount
    }
    compareAtPrice {
      amount
      currency
    }
  }
}
fragment ArticleCard on Article {
  id
  kind
  title
  summary
  coverUrl
  publishedAt
  author {
    username
  }
}
fragment Kept on ReactionConnection {
  nodes {
    subject {
      __typename
      ...ItemCard
      ...ArticleCard
    }
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`),"\n  query MyNotes($after: String) { myNotes(after: $after) { nodes { id title status reviewNote createdAt } pageInfo { hasNextPage endCursor } } }\n":new E(`
    query MyNotes($after: String) {
  myNotes(after: $after) {
    nodes {
      id
      title
      status
      reviewNote
      createdAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),"mutation NoteCreate($input: ArticleCreateInput!) { articleCreate(input: $input) { userErrors { code field message } } }":new E(`
    mutation NoteCreate($input: ArticleCreateInput!) {
  articleCreate(input: $input) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation NoteDelete($id: ID!) { articleDelete(id: $id) { userErrors { code field message } } }":new E(`
    mutation NoteDelete($id: ID!) {
  articleDelete(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  query MyReactions($id: ID!) { node(id: $id) { ... on Engageable { engagement { likes favorites likedByMe favoritedByMe } } } }\n":new E(`
    query MyReactions($id: ID!) {
  node(id: $id) {
    ... on Engageable {
      engagement {
        likes
        favorites
        likedByMe
        favoritedByMe
      }
    }
  }
}
    `),"mutation LikeSet($subjectId: ID!, $liked: Boolean!) { likeSet(subjectId: $subjectId, liked: $liked) { userErrors { code field message } } }":new E(`
    mutation LikeSet($subjectId: ID!, $liked: Boolean!) {
  likeSet(subjectId: $subjectId, liked: $liked) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation FavoriteSet($subjectId: ID!, $favorited: Boolean!) { favoriteSet(subjectId: $subjectId, favorited: $favorited) { userErrors { code field message } } }\n":new E(`
    mutation FavoriteSet($subjectId: ID!, $favorited: Boolean!) {
  favoriteSet(subjectId: $subjectId, favorited: $favorited) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation ViewRecord($subjectId: ID!) { viewRecord(subjectId: $subjectId) { counted } }":new E(`
    mutation ViewRecord($subjectId: ID!) {
  viewRecord(subjectId: $subjectId) {
    counted
  }
}
    `),"mutation ShareRecord($subjectId: ID!) { shareRecord(subjectId: $subjectId) { counted } }":new E(`
    mutation ShareRecord($subjectId: ID!) {
  shareRecord(subjectId: $subjectId) {
    counted
  }
}
    `),"fragment BannerSlide on Banner { id title imageUrl kind url target { ... on Node { id } } }":en,"\n  query Home {\n    home {\n      banners { ...BannerSlide }\n      categories { id name }\n      flashSales(first: 2) { ...FlashSaleCard }\n      coupons(first: 2) { ...CouponTerms }\n      hotItems(first: 10) { ...ItemCard }\n      recommendedGuide { ...ArticleCard }\n      hotArticles(first: 3) { ...ArticleCard }\n    }\n  }\n":new E(`
    query Home {
  home {
    banners {
      ...BannerSlide
    }
    categories {
      id
      name
    }
    flashSales(first: 2) {
      ...FlashSaleCard
    }
    coupons(first: 2) {
      ...CouponTerms
    }
    hotItems(first: 10) {
      ...ItemCard
    }
    recommendedGuide {
      ...ArticleCard
    }
    hotArticles(first: 3) {
      ...ArticleCard
    }
  }
}
    fragment ItemCard on Item {
  id
  title
  sellingPoint
  image {
    thumbnailUrl(size: MEDIUM)
  }
  price {
    amount
    currency
  }
  variants {
    inStock
    price {
      amount
    }
    compareAtPrice {
      amount
      currency
    }
  }
}
fragment ArticleCard on Article {
  id
  kind
  title
  summary
  coverUrl
  publishedAt
  author {
    username
  }
}
fragment BannerSlide on Banner {
  id
  title
  imageUrl
  kind
  url
  target {
    ... on Node {
      id
    }
  }
}
fragment FlashSaleCard on FlashSale {
  id
  quantity
  remaining
  perUserLimit
  startsAt
  endsAt
  price {
    amount
    currency
  }
  variant {
    options {
      value
    }
    price {
      amount
      currency
    }
    item {
      id
      title
      image {
        thumbnailUrl(size: MEDIUM)
      }
    }
  }
}
fragment CouponTerms on Coupon {
  id
  title
  kind
  percentOff
  usableOn
  validDays
  pointsPrice
  quantity
  claimed
  amount {
    amount
    currency
  }
  maxDiscount {
    amount
    currency
  }
  minSpend {
    amount
    currency
  }
  category {
    id
    name
  }
}`),"\n  fragment OrderLineRow on OrderLine {\n    title quantity refundedQuantity\n    options { value }\n    unitPrice { amount currency }\n    variant { id item { id image { thumbnailUrl } } }\n  }\n":tn,"mutation OrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { code field message } } }":new E(`
    mutation OrderCancel($id: ID!) {
  orderCancel(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation ConfirmReceipt($id: ID!) { orderConfirmReceipt(id: $id) { userErrors { code field message } } }":new E(`
    mutation ConfirmReceipt($id: ID!) {
  orderConfirmReceipt(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  query Orders($after: String, $status: OrderStatus) {\n    orders(first: 10, after: $after, status: $status) {\n      nodes { id number status createdAt total { amount currency } lines { ...OrderLineRow } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n":new E(`
    query Orders($after: String, $status: OrderStatus) {
  orders(first: 10, after: $after, status: $status) {
    nodes {
      id
      number
      status
      createdAt
      total {
        amount
        currency
      }
      lines {
        ...OrderLineRow
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment OrderLineRow on OrderLine {
  title
  quantity
  refundedQuantity
  options {
    value
  }
  unitPrice {
    amount
    currency
  }
  variant {
    id
    item {
      id
      image {
        thumbnailUrl
      }
    }
  }
}`),"mutation RefundRequest($input: RefundRequestInput!) { refundRequest(input: $input) { userErrors { code field message } } }":new E(`
    mutation RefundRequest($input: RefundRequestInput!) {
  refundRequest(input: $input) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation RefundCancel($id: ID!) { refundCancel(id: $id) { userErrors { code field message } } }":new E(`
    mutation RefundCancel($id: ID!) {
  refundCancel(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  fragment OrderDetails on Order {\n    id number status closeReason payBy\n    address { recipient phone province city district street }\n    lines { ...OrderLineRow }\n    subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }\n    refunded { amount currency } refundable { amount currency }\n    shipment { carrier trackingNumber completeBy }\n    refunds { id status reason reply createdAt amount { amount currency } }\n    payments { ...Scannable }\n    timeline { kind createdAt }\n  }\n":rn,"query Order($id: ID!) { order(id: $id) { ...OrderDetails } }":new E(`
    query Order($id: ID!) {
  order(id: $id) {
    ...OrderDetails
  }
}
    fragment OrderLineRow on OrderLine {
  title
  quantity
  refundedQuantity
  options {
    value
  }
  unitPrice {
    amount
    currency
  }
  variant {
    id
    item {
      id
      image {
        thumbnailUrl
      }
    }
  }
}
fragment OrderDetails on Order {
  id
  number
  status
  closeReason
  payBy
  address {
    recipient
    phone
    province
    city
    district
    street
  }
  lines {
    ...OrderLineRow
  }
  subtotal {
    amount
    currency
  }
  discount {
    amount
    currency
  }
  shippingFee {
    amount
    currency
  }
  total {
    amount
    currency
  }
  refunded {
    amount
    currency
  }
  refundable {
    amount
    currency
  }
  shipment {
    carrier
    trackingNumber
    completeBy
  }
  refunds {
    id
    status
    reason
    reply
    createdAt
    amount {
      amount
      currency
    }
  }
  payments {
    ...Scannable
  }
  timeline {
    kind
    createdAt
  }
}
fragment Scannable on Payment {
  id
  qrCode
  qrImage
}`),"subscription OrderUpdated($id: ID!) { orderUpdated(id: $id) { ...OrderDetails } }":new E(`
    subscription OrderUpdated($id: ID!) {
  orderUpdated(id: $id) {
    ...OrderDetails
  }
}
    fragment OrderLineRow on OrderLine {
  title
  quantity
  refundedQuantity
  options {
    value
  }
  unitPrice {
    amount
    currency
  }
  variant {
    id
    item {
      id
      image {
        thumbnailUrl
      }
    }
  }
}
fragment OrderDetails on Order {
  id
  number
  status
  closeReason
  payBy
  address {
    recipient
    phone
    province
    city
    district
    street
  }
  lines {
    ...OrderLineRow
  }
  subtotal {
    amount
    currency
  }
  discount {
    amount
    currency
  }
  shippingFee {
    amount
    currency
  }
  total {
    amount
    currency
  }
  refunded {
    amount
    currency
  }
  refundable {
    amount
    currency
  }
  shipment {
    carrier
    trackingNumber
    completeBy
  }
  refunds {
    id
    status
    reason
    reply
    createdAt
    amount {
      amount
      currency
    }
  }
  payments {
    ...Scannable
  }
  timeline {
    kind
    createdAt
  }
}
fragment Scannable on Payment {
  id
  qrCode
  qrImage
}`),"query PaymentMethods { paymentMethods me { walletBalance { amount currency } } }":new E(`
    query PaymentMethods {
  paymentMethods
  me {
    walletBalance {
      amount
      currency
    }
  }
}
    `),"\n  mutation PaymentStart($input: PaymentStartInput!) { paymentStart(input: $input) { payment { payUrl } userErrors { code field message } } }\n":new E(`
    mutation PaymentStart($input: PaymentStartInput!) {
  paymentStart(input: $input) {
    payment {
      payUrl
    }
    userErrors {
      code
      field
      message
    }
  }
}
    `),"fragment Scannable on Payment { id qrCode qrImage }":nn,"query TopUpCoupons { myCoupons(status: UNUSED, first: 100) { nodes { id coupon { ...CouponTerms } } } }":new E(`
    query TopUpCoupons {
  myCoupons(status: UNUSED, first: 100) {
    nodes {
      id
      coupon {
        ...CouponTerms
      }
    }
  }
}
    fragment CouponTerms on Coupon {
  id
  title
  kind
  percentOff
  usableOn
  validDays
  pointsPrice
  quantity
  claimed
  amount {
    amount
    currency
  }
  maxDiscount {
    amount
    currency
  }
  minSpend {
    amount
    currency
  }
  category {
    id
    name
  }
}`),"\n  mutation TopUp($input: WalletTopUpInput!) { walletTopUp(input: $input) { payment { id payUrl } userErrors { code field message } } }\n":new E(`
    mutation TopUp($input: WalletTopUpInput!) {
  walletTopUp(input: $input) {
    payment {
      id
      payUrl
    }
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  mutation TopUpRefresh($id: ID!) {\n    paymentRefresh(id: $id) { payment { ...Scannable status payBy payUrl returnCause amount { amount currency } credit { amount currency } } }\n  }\n":new E(`
    mutation TopUpRefresh($id: ID!) {
  paymentRefresh(id: $id) {
    payment {
      ...Scannable
      status
      payBy
      payUrl
      returnCause
      amount {
        amount
        currency
      }
      credit {
        amount
        currency
      }
    }
  }
}
    fragment Scannable on Payment {
  id
  qrCode
  qrImage
}`),"mutation TopUpCancel($id: ID!) { walletTopUpCancel(id: $id) { userErrors { code field message } } }":new E(`
    mutation TopUpCancel($id: ID!) {
  walletTopUpCancel(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  query Wallet {\n    paymentMethods\n    me { walletBalance { amount currency } walletTopUps { nodes { id status amount { amount currency } } } }\n  }\n":new E(`
    query Wallet {
  paymentMethods
  me {
    walletBalance {
      amount
      currency
    }
    walletTopUps {
      nodes {
        id
        status
        amount {
          amount
          currency
        }
      }
    }
  }
}
    `),"\n  query WalletHistory($after: String) {\n    me {\n      walletHistory(after: $after) {\n        nodes { kind createdAt amount { amount currency } balance { amount currency } order { id } }\n        pageInfo { hasNextPage endCursor }\n      }\n    }\n  }\n":new E(`
    query WalletHistory($after: String) {
  me {
    walletHistory(after: $after) {
      nodes {
        kind
        createdAt
        amount {
          amount
          currency
        }
        balance {
          amount
          currency
        }
        order {
          id
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    `),"query CheckInMonth($month: String) { checkIns(month: $month) { days } }":new E(`
    query CheckInMonth($month: String) {
  checkIns(month: $month) {
    days
  }
}
    `),"\n  query Streak {\n    me { points }\n    shop { now timeZone }\n    checkIns { streak checkedInToday }\n    pointRules { checkIn streakBonuses { day points } }\n  }\n":new E(`
    query Streak {
  me {
    points
  }
  shop {
    now
    timeZone
  }
  checkIns {
    streak
    checkedInToday
  }
  pointRules {
    checkIn
    streakBonuses {
      day
      points
    }
  }
}
    `),"mutation CheckIn { checkIn { pointsAwarded userErrors { code field message } } }":new E(`
    mutation CheckIn {
  checkIn {
    pointsAwarded
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  query ClaimedCoupons {\n    free: coupons(first: 100) { nodes { id claimedByMe } }\n    sold: coupons(first: 100, forPoints: true) { nodes { id claimedByMe } }\n  }\n":new E(`
    query ClaimedCoupons {
  free: coupons(first: 100) {
    nodes {
      id
      claimedByMe
    }
  }
  sold: coupons(first: 100, forPoints: true) {
    nodes {
      id
      claimedByMe
    }
  }
}
    `),"mutation CouponClaim($id: ID!) { couponClaim(id: $id) { userErrors { code field message } } }":new E(`
    mutation CouponClaim($id: ID!) {
  couponClaim(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"mutation CouponBuy($id: ID!) { couponBuy(id: $id) { userErrors { code field message } } }":new E(`
    mutation CouponBuy($id: ID!) {
  couponBuy(id: $id) {
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  query Coupons($after: String, $forPoints: Boolean!) {\n    coupons(after: $after, forPoints: $forPoints) { nodes { ...CouponTerms } pageInfo { hasNextPage endCursor } }\n  }\n":new E(`
    query Coupons($after: String, $forPoints: Boolean!) {
  coupons(after: $after, forPoints: $forPoints) {
    nodes {
      ...CouponTerms
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment CouponTerms on Coupon {
  id
  title
  kind
  percentOff
  usableOn
  validDays
  pointsPrice
  quantity
  claimed
  amount {
    amount
    currency
  }
  maxDiscount {
    amount
    currency
  }
  minSpend {
    amount
    currency
  }
  category {
    id
    name
  }
}`),"\n  query MyCoupons($after: String, $status: UserCouponStatus) {\n    myCoupons(after: $after, status: $status) { nodes { id expiresAt coupon { ...CouponTerms } } pageInfo { hasNextPage endCursor } }\n  }\n":new E(`
    query MyCoupons($after: String, $status: UserCouponStatus) {
  myCoupons(after: $after, status: $status) {
    nodes {
      id
      expiresAt
      coupon {
        ...CouponTerms
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment CouponTerms on Coupon {
  id
  title
  kind
  percentOff
  usableOn
  validDays
  pointsPrice
  quantity
  claimed
  amount {
    amount
    currency
  }
  maxDiscount {
    amount
    currency
  }
  minSpend {
    amount
    currency
  }
  category {
    id
    name
  }
}`),"\n  fragment FlashSaleCard on FlashSale {\n    id quantity remaining perUserLimit startsAt endsAt\n    price { amount currency }\n    variant { options { value } price { amount currency } item { id title image { thumbnailUrl(size: MEDIUM) } } }\n  }\n":an,"query FlashSale($id: ID!) { flashSale(id: $id) { ...FlashSaleCard } shop { shippingFee { amount currency } } }":new E(`
    query FlashSale($id: ID!) {
  flashSale(id: $id) {
    ...FlashSaleCard
  }
  shop {
    shippingFee {
      amount
      currency
    }
  }
}
    fragment FlashSaleCard on FlashSale {
  id
  quantity
  remaining
  perUserLimit
  startsAt
  endsAt
  price {
    amount
    currency
  }
  variant {
    options {
      value
    }
    price {
      amount
      currency
    }
    item {
      id
      title
      image {
        thumbnailUrl(size: MEDIUM)
      }
    }
  }
}`),"\n  mutation FlashSaleOrder($input: FlashSaleOrderInput!) { flashSaleOrder(input: $input) { order { id } userErrors { code field message } } }\n":new E(`
    mutation FlashSaleOrder($input: FlashSaleOrderInput!) {
  flashSaleOrder(input: $input) {
    order {
      id
    }
    userErrors {
      code
      field
      message
    }
  }
}
    `),"\n  query FlashSales($after: String) { flashSales(after: $after) { nodes { ...FlashSaleCard } pageInfo { hasNextPage endCursor } } }\n":new E(`
    query FlashSales($after: String) {
  flashSales(after: $after) {
    nodes {
      ...FlashSaleCard
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment FlashSaleCard on FlashSale {
  id
  quantity
  remaining
  perUserLimit
  startsAt
  endsAt
  price {
    amount
    currency
  }
  variant {
    options {
      value
    }
    price {
      amount
      currency
    }
    item {
      id
      title
      image {
        thumbnailUrl(size: MEDIUM)
      }
    }
  }
}`),"\n  query PointsHistory($after: String) {\n    me { pointsHistory(after: $after) { nodes { kind amount createdAt } pageInfo { hasNextPage endCursor } } }\n  }\n":new E(`
    query PointsHistory($after: String) {
  me {
    pointsHistory(after: $after) {
      nodes {
        kind
        amount
        createdAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    `),"query ReferralCode { me { referralCode } pointRules { referral } }":new E(`
    query ReferralCode {
  me {
    referralCode
  }
  pointRules {
    referral
  }
}
    `),"\n  query Referrals($after: String) { myReferrals(after: $after) { nodes { username createdAt } pageInfo { hasNextPage endCursor } } }\n":new E(`
    query Referrals($after: String) {
  myReferrals(after: $after) {
    nodes {
      username
      createdAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),"\n  fragment CouponTerms on Coupon {\n    id title kind percentOff usableOn validDays pointsPrice quantity claimed\n    amount { amount currency }\n    maxDiscount { amount currency }\n    minSpend { amount currency }\n    category { id name }\n  }\n":ot,"\n  query ShopFacts {\n    shop { name demo sendsMail currency timeZone freeShippingFrom { amount currency } }\n  }\n":new E(`
    query ShopFacts {
  shop {
    name
    demo
    sendsMail
    currency
    timeZone
    freeShippingFrom {
      amount
      currency
    }
  }
}
    `),"query ShopClock { shop { now } }":new E(`
    query ShopClock {
  shop {
    now
  }
}
    `)};function D(e){return on[e]??{}}var O=e(t(),1),sn={NOT_FOUND:`找不到该内容。`,TAKEN:`已被占用。`,INVALID_CREDENTIALS:`账号或密码不正确。`,IDEMPOTENCY_CONFLICT:`该请求已用其他内容提交过。`,CART_EMPTY:`购物车是空的。`,OUT_OF_STOCK:`库存不足。`,PRICE_CHANGED:`价格已变动，请确认后重试。`,INSUFFICIENT_BALANCE:`余额不足。`,REFUND_TOO_LARGE:`超过了可退金额。`,ALREADY_CLAIMED:`您已领取过该优惠券。`,SOLD_OUT:`已抢光。`,NOT_ACTIVE:`不在活动时间内。`,COUPON_NOT_APPLICABLE:`该优惠券不适用。`,LIMIT_REACHED:`已达到上限。`,ALREADY_CHECKED_IN:`今天已经签到过了。`};function cn({code:e,message:t}){return g(t,sn[e]??`${e===`INVALID`?`输入有误`:`无法完成`}：${t}`)}var ln=class extends Error{userErrors;constructor(e){super(e.map(cn).join(` `)),this.userErrors=e}};async function k(e,t){let n=await _(e,t),r=function(e){return Object.values(e).flatMap(e=>e?.userErrors??[])}(n);if(r.length>0)throw new ln(r);return n}function un(e){let t=x(),n=O.useRef(!1),[r,i]=O.useState(!1);return{busy:r,start:async function(r){n.current||(n.current=!0,i(!0),await r().catch(e),await t.invalidateQueries(),n.current=!1,i(!1))}}}function dn(){let[e]=O.useState(()=>crypto.getRandomValues(new Uint32Array(4)).join(`-`));return e}var er=h(),A=n(),tr={home:`M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10`,grid:`M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z`,book:`M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14`,bag:`M5 8h14l1 13H4zM9 11V6a3 3 0 016 0v5`,user:`M12 12a4 4 0 100-8 4 4 0 000 8zM4 21c0-8 16-8 16 0`,search:`M11 18a7 7 0 100-14 7 7 0 000 14zM16 16l5 5`,ticket:`M3 6h18v4a2 2 0 000 4v4H3v-4a2 2 0 000-4zM14 9v1M14 14v1`,bolt:`M13 2L4 14h7l-1 8 10-13h-7z`,calendar:`M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4`,gift:`M4 12h16v9H4zM3 8h18v4H3zM12 8v13M12 8C5 8 8 0 12 8c4-8 7 0 0 0`,wallet:`M3 6v14h18V8H5a2 2 0 010-4h13v4M16 14h1`,heart:`M12 20C-3 11 6 0 12 7c6-7 15 4 0 13z`,star:`M12 3l2.8 6 6.2.7-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7 9.2 9z`,share:`M12 15V3M8 7l4-4 4 4M5 12v9h14v-9`,parcel:`M12 3l9 4v10l-9 4-9-4V7zM3 7l9 4 9-4M12 11v10`,pin:`M12 22C0 10 6 3 12 3s12 7 0 19zM12 12a2 2 0 100-4 2 2 0 000 4z`,phone:`M7 2h10v20H7zM11 18h2`,lock:`M5 10h14v11H5zM8 10V7a4 4 0 018 0v3`,pen:`M4 20l1-5L16 4l4 4L9 19zM14 6l4 4`,chat:`M4 4h16v12H10l-6 5z`,leaf:`M4 20C4 8 10 4 20 4c0 10-4 15-13 13M4 20L14 10`,check:`M5 12l5 5 9-10`,alert:`M12 3l10 18H2zM12 10v5M12 18v.1`,close:`M6 6l12 12M18 6L6 18`,next:`M9 5l7 7-7 7`,previous:`M15 5l-7 7 7 7`};function j({name:e}){return A.jsx(`svg`,{className:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:A.jsx(`path`,{d:tr[e]})})}function nr({title:e,onClose:t,children:n}){let[r,i]=O.useState(null),a=O.useId();O.useEffect(()=>r?.showModal(),[r]);let o=()=>r?.close();return er.createPortal(A.jsxs(`dialog`,{ref:i,"aria-labelledby":a,onClose:t,children:[A.jsx(`h2`,{id:a,children:e}),n(o),A.jsx(`button`,{type:`button`,className:`icon-button close`,"aria-label":g(`Close`,`关闭`),onClick:o,children:A.jsx(j,{name:`close`})})]}),document.body)}var rr={byField:{},general:[]},ir=O.createContext({...rr,busy:!1});function M({onSubmit:e,submit:t,className:n=`stack`,children:r}){let i=O.useRef(null),[a,o]=O.useState(rr),{busy:s,start:c}=un(e=>{let t=[...i.current?.querySelectorAll(`[data-field]`)??[]].map(e=>e.dataset.field??``);o(e instanceof ln?function(e,t){let n={},r=[];for(let i of e){let e=i.field??[],a=e.map((t,n)=>e.slice(0,n+1).join(`.`)).findLast(e=>t.includes(e));a?n[a]??=cn(i):r.push(cn(i))}return{byField:n,general:r}}(e.userErrors,t):{byField:{},general:[e.message]})});return O.useEffect(()=>i.current?.querySelector(`[aria-invalid=true]`)?.focus(),[a]),A.jsx(`form`,{ref:i,className:n,onSubmit:t=>{t.preventDefault(),t.stopPropagation(),c(()=>function(t){let n=new FormData(t);return o(rr),e(e=>String(n.get(e)??``),t)}(t.currentTarget))},children:A.jsxs(ir,{value:{...a,busy:s},children:[r,t&&A.jsx(ar,{children:t})]})})}function ar(e){let{general:t,busy:n}=O.use(ir);return A.jsxs(A.Fragment,{children:[t.length>0&&A.jsx(`p`,{className:`notice error`,role:`alert`,children:t.join(` `)}),A.jsx(`button`,{className:`button primary submit`,"aria-busy":n,...e})]})}function or(e,t){let n=O.use(ir).byField[e],r=O.useId();return{control:{id:r,"data-field":e,"aria-invalid":!!n,"aria-describedby":`${r}-note`},note:n?A.jsx(`small`,{id:`${r}-note`,className:`problem`,role:`alert`,children:n},`problem`):t&&A.jsx(`small`,{id:`${r}-note`,children:t})}}function N({label:e,hint:t,...n}){let{control:r,note:i}=or(n.name,t);return A.jsxs(`div`,{className:`field`,children:[A.jsx(`label`,{htmlFor:r.id,children:e}),A.jsx(`input`,{...r,...n}),i]})}function sr({label:e,hint:t,...n}){let{control:r,note:i}=or(n.name,t);return A.jsxs(`div`,{className:`field`,children:[A.jsx(`label`,{htmlFor:r.id,children:e}),A.jsx(`textarea`,{rows:3,...r,...n}),i]})}function P({name:e,label:t,hint:n,className:r=`choices`,children:i}){let{control:a,note:o}=or(e,n);return A.jsxs(`fieldset`,{className:`field`,tabIndex:-1,...a,children:[A.jsx(`legend`,{children:t}),A.jsx(`div`,{className:r,children:i}),o]})}function F({children:e,...t}){return A.jsxs(`label`,{className:`choice`,children:[A.jsx(`input`,{type:`radio`,...t}),A.jsx(`span`,{children:e})]})}var cr=O.createContext(()=>void 0);function I(){return O.use(cr)}function L({run:e,...t}){let n=I(),{busy:r,start:i}=un(e=>n(e.message,`error`));return A.jsx(`button`,{type:`button`,className:`button`,...t,"aria-busy":r,onClick:()=>void i(e)})}function R({label:e,title:t=e,className:n=`button`,children:r}){let[i,a]=O.useState(!1);return A.jsxs(A.Fragment,{children:[A.jsx(`button`,{type:`button`,className:n,onClick:()=>a(!0),children:e}),i&&A.jsx(nr,{title:t,onClose:()=>a(!1),children:r})]})}function z({question:e,run:t,...n}){return A.jsx(R,{...n,children:r=>A.jsx(M,{submit:n.label,onSubmit:()=>t().then(r),children:A.jsx(`p`,{children:e})})})}var lr=D(`
  query ShopFacts {
    shop { name demo sendsMail currency timeZone freeShippingFrom { amount currency } }
  }
`),ur=D(`query ShopClock { shop { now } }`);function B(){return v(lr,{},{staleTime:6e4}).data?.shop}function dr(){let{data:e,dataUpdatedAt:t}=v(ur,{},{staleTime:6e4}),[n,r]=O.useState(Date.now);return O.useEffect(()=>{let e=setInterval(()=>r(Date.now()),1e3);return()=>clearInterval(e)},[]),e?Date.parse(e.shop.now)+Math.max(0,n-t):n}function V({children:e}){let t=B();return A.jsx(`title`,{children:[e,t?.name].filter(Boolean).join(` · `)})}function H({title:e,width:t=`narrow`,action:n,children:r}){return A.jsxs(`div`,{className:`page ${t}`,children:[A.jsx(V,{children:e}),A.jsxs(`header`,{className:`row spread`,children:[A.jsx(`h1`,{children:e}),n]}),r]})}function U({title:e,all:t,children:n}){return A.jsxs(`section`,{className:`section`,"aria-label":e,children:[A.jsxs(`header`,{className:`row spread`,children:[A.jsx(`h2`,{children:e}),t&&A.jsxs(f,{className:`link`,to:t,children:[g(`See all`,`查看全部`),A.jsx(j,{name:`next`})]})]}),n]})}function W(){return c().id??``}function G(e){let[t]=p(),n=Object.keys(e),r=n.find(e=>e===t.get(`tab`))??n[0];return[r,A.jsx(`nav`,{className:`tabs`,"aria-label":g(`Filter`,`筛选`),children:n.map(t=>A.jsx(f,{to:`?tab=${t}`,replace:!0,preventScrollReset:!0,"aria-current":t===r,children:e[t]},t))})]}function ei(){return A.jsx(`div`,{className:`state`,role:`progressbar`,"aria-label":g(`Loading`,`加载中`),children:A.jsx(`span`,{className:`spinner`})})}function K({icon:e=`leaf`,text:t,children:n}){return A.jsxs(`div`,{className:`state`,children:[A.jsx(j,{name:e}),A.jsx(`p`,{children:t}),n]})}function ti({error:e}){let t=x();return A.jsxs(`div`,{className:`state`,role:`alert`,children:[A.jsx(j,{name:`alert`}),A.jsx(`p`,{children:e.message}),A.jsx(`button`,{type:`button`,className:`button`,onClick:()=>void t.invalidateQueries(),children:g(`Try again`,`重试`)})]})}function q(){return A.jsx(f,{className:`button primary`,to:`/items`,children:g(`Browse the shop`,`去逛逛`)})}function J(){return A.jsxs(K,{icon:`search`,text:g(`There is nothing here, or not any more.`,`页面不存在或已下架。`),children:[A.jsx(V,{children:g(`Not found`,`未找到`)}),A.jsx(q,{})]})}function Y({query:e,children:t}){return e.data===void 0?e.error?A.jsx(ti,{error:e.error}):A.jsx(ei,{}):t(e.data)}var ni=D(`
  query Account {
    me { username createdAt points walletBalance { amount currency } }
    myCoupons(status: UNUSED, first: 0) { totalCount }
    orders(status: PENDING_PAYMENT, first: 0) { totalCount }
  }
`),ri=D(`mutation SignOut { signOut { userErrors { code field message } } }`),ii=[[`/orders`,`parcel`,g(`Orders`,`我的订单`)],[`/me/favorites`,`star`,g(`Favourites and likes`,`收藏与点赞`)],[`/check-in`,`calendar`,g(`Daily check-in`,`每日签到`)],[`/me/referrals`,`gift`,g(`Invite friends`,`邀请好友`)],[`/me/notes`,`pen`,g(`My notes`,`我的笔记`)],[`/me/addresses`,`pin`,g(`Addresses`,`收货地址`)],[`/me/settings`,`lock`,g(`Email, phone and password`,`账号与安全`)],[`/me/devices`,`phone`,g(`Devices and partner sites`,`设备与授权`)]];function ai(){return location.assign(`/`),new Promise(()=>void 0)}D(`fragment AddressParts on Address { id recipient phone province city district street isDefault }`);var oi=D(`query Addresses { addresses { ...AddressParts } }`),si=D(`
  mutation AddressCreate($input: AddressInput!) { saved: addressCreate(input: $input) { address { id } userErrors { code field message } } }
`),ci=D(`
  mutation AddressUpdate($id: ID!, $input: AddressInput!) { saved: addressUpdate(id: $id, input: $input) { address { id } userErrors { code field message } } }
`);function li({address:e,onSaved:t}){return A.jsxs(M,{submit:g(`Save address`,`保存地址`),onSubmit:async function(n){let r={recipient:n(`recipient`),phone:n(`phone`),province:n(`province`),city:n(`city`),district:n(`district`)||null,street:n(`street`)},{saved:i}=await(e?k(ci,{id:e.id,input:r}):k(si,{input:r}));t(i?.address?.id)},children:[A.jsxs(`div`,{className:`pair`,children:[A.jsx(N,{name:`recipient`,label:g(`Recipient`,`收货人`),defaultValue:e?.recipient,autoComplete:`name`,required:!0}),A.jsx(N,{name:`phone`,label:g(`Phone`,`手机号`),defaultValue:e?.phone,type:`tel`,autoComplete:`tel`,required:!0}),A.jsx(N,{name:`province`,label:g(`Province`,`省份`),defaultValue:e?.province,autoComplete:`address-level1`,required:!0}),A.jsx(N,{name:`city`,label:g(`City`,`城市`),defaultValue:e?.city,autoComplete:`address-level2`,required:!0})]}),A.jsx(N,{name:`district`,label:g(`District (optional)`,`区县（选填）`),defaultValue:e?.district??``,autoComplete:`address-level3`}),A.jsx(N,{name:`street`,label:g(`Street and door`,`详细地址`),defaultValue:e?.street,autoComplete:`street-address`,required:!0})]})}var ui=D(`mutation AddressDefaultSet($id: ID!) { addressDefaultSet(id: $id) { userErrors { code field message } } }`),di=D(`mutation AddressDelete($id: ID!) { addressDelete(id: $id) { userErrors { code field message } } }`);function ea({address:e}){let{id:t}=e;return A.jsxs(`li`,{className:`stack tight`,children:[A.jsxs(`p`,{className:`row`,children:[A.jsx(`strong`,{children:e.recipient}),e.phone,e.isDefault&&A.jsx(`span`,{className:`tag`,children:g(`Default`,`默认`)})]}),A.jsx(`p`,{className:`muted`,children:rt(e)}),A.jsxs(`div`,{className:`row`,children:[A.jsx(R,{label:g(`Edit`,`编辑`),title:g(`Edit address`,`编辑地址`),className:`link`,children:t=>A.jsx(li,{address:e,onSaved:t})}),!e.isDefault&&A.jsx(L,{className:`link`,run:()=>k(ui,{id:t}),children:g(`Make default`,`设为默认`)}),A.jsx(z,{className:`link`,label:g(`Delete`,`删除`),question:g(`Delete this address? Your orders keep it.`,`删除该地址？已有订单不受影响。`),run:()=>k(di,{id:t})})]})]})}function X({query:e,variables:t,connection:n,empty:r,children:i}){let a=l({queryKey:[e.toString(),t,`pages`],queryFn:async({pageParam:r})=>n(await _(e,{...t,after:r}))??null,initialPageParam:null,getNextPageParam:e=>e?.pageInfo.hasNextPage?e.pageInfo.endCursor:null});return A.jsx(Y,{query:a,children:({pages:e})=>{let t=e.flatMap(e=>e?.nodes??[]);return A.jsxs(A.Fragment,{children:[t.length>0?i(t):r,a.isFetchNextPageError&&A.jsx(`p`,{className:`notice error`,role:`alert`,children:a.error.message}),a.hasNextPage&&A.jsx(`button`,{type:`button`,className:`button more`,"aria-busy":a.isFetchingNextPage,onClick:()=>void a.fetchNextPage({cancelRefetch:!1}),children:g(`Show more`,`加载更多`)})]})}})}var ta=D(`
  query Devices($after: String) { devices(after: $after) { nodes { id current userAgent ipAddress createdAt } pageInfo { hasNextPage endCursor } } }
`),na=D(`
  query Grants($after: String) { ssoGrants(after: $after) { nodes { id clientName scopes lastUsedAt } pageInfo { hasNextPage endCursor } } }
`),ra=D(`mutation DeviceSignOut($id: ID!) { deviceSignOut(id: $id) { userErrors { code field message } } }`),ia=D(`mutation GrantRevoke($id: ID!) { ssoGrantRevoke(id: $id) { userErrors { code field message } } }`),aa=D(`mutation SignOutEverywhere { signOutEverywhere { userErrors { code field message } } }`),oa=D(`query Viewer { me { id username role profile { id } } }`);function Z(){return v(oa).data?.me}function Q(){let{pathname:e,search:t}=oe();return`/sign-in?${new URLSearchParams({next:e+t})}`}var sa=D(`
  mutation SignIn($input: SignInInput!) { signIn(input: $input) { userErrors { code field message } } }
`),ca=D(`
  mutation Register($input: AccountRegisterInput!) { accountRegister(input: $input) { userErrors { code field message } } }
`);function la({title:e,children:t}){let n=p()[0].get(`next`)??``;return Z()?A.jsx(i,{to:/^\/(\w|$)/.test(n)?n:`/me`,replace:!0}):A.jsx(H,{title:e,width:`slim`,children:A.jsx(`div`,{className:`card stack`,children:t})})}var ua=D(`query Contacts { me { email emailVerified phone } }`),da=D(`
  mutation EmailChange($currentPassword: String!, $email: String) { emailChange(currentPassword: $currentPassword, email: $email) { userErrors { code field message } } }
`),eo=D(`
  mutation PhoneChange($currentPassword: String!, $phone: String) { phoneChange(currentPassword: $currentPassword, phone: $phone) { userErrors { code field message } } }
`),to=D(`
  mutation PasswordChange($currentPassword: String!, $newPassword: String!) {
    passwordChange(currentPassword: $currentPassword, newPassword: $newPassword) { userErrors { code field message } }
  }
`),no=D(`mutation EmailVerify { emailVerificationRequest { userErrors { code field message } } }`);function ro({name:e,shown:t,save:n,children:r}){let i=I();return A.jsxs(`li`,{className:`row spread`,children:[A.jsxs(`div`,{className:`grow`,children:[A.jsx(`strong`,{children:e}),A.jsx(`p`,{className:`muted`,children:t})]}),A.jsx(R,{label:g(`Change`,`修改`),title:e,children:e=>A.jsxs(M,{submit:g(`Save`,`保存`),onSubmit:t=>n(t(`currentPassword`),t).then(e).then(()=>i(g(`Saved.`,`已保存。`))),children:[r,A.jsx(N,{name:`currentPassword`,type:`password`,autoComplete:`current-password`,required:!0,label:g(`Current password`,`当前密码`)})]})})]})}function $({src:e,alt:t=``}){let[n,r]=O.useState();return!e||e===n?A.jsx(`span`,{className:`picture missing`,children:A.jsx(j,{name:`leaf`})}):A.jsx(`img`,{className:`picture`,src:e,alt:t,loading:`lazy`,onError:()=>r(e)})}D(`
  fragment OrderLineRow on OrderLine {
    title quantity refundedQuantity
    options { value }
    unitPrice { amount currency }
    variant { id item { id image { thumbnailUrl } } }
  }
`);function io({line:e,children:t}){let{item:n}=e.variant,r=e.refundedQuantity;return A.jsxs(`li`,{className:`line`,children:[A.jsx($,{src:n.image?.thumbnailUrl}),A.jsxs(`div`,{className:`stack tight`,children:[A.jsxs(`div`,{className:`line-head`,children:[A.jsxs(`div`,{children:[A.jsx(f,{to:`/items/${n.id}`,children:e.title}),A.jsx(`small`,{children:w(e.options)})]}),A.jsx(`b`,{children:y(e.unitPrice)})]}),t??A.jsxs(`small`,{children:[`× `,e.quantity,r>0&&g(` (${r} refunded)`,`（已退 ${r} 件）`)]})]})]})}function ao({lines:e,className:t=`card list`}){return A.jsx(`ul`,{className:t,children:e.map(e=>A.jsx(io,{line:e},e.variant.id))})}function oo({of:e}){return A.jsxs(`dl`,{className:`totals`,children:[A.jsxs(`div`,{children:[A.jsx(`dt`,{children:g(`Goods`,`商品金额`)}),A.jsx(`dd`,{children:y(e.subtotal)})]}),!m(e.discount)&&A.jsxs(`div`,{children:[A.jsx(`dt`,{children:g(`Discount`,`优惠`)}),A.jsxs(`dd`,{children:[`−`,y(e.discount)]})]}),A.jsxs(`div`,{children:[A.jsx(`dt`,{children:g(`Shipping`,`运费`)}),A.jsx(`dd`,{children:m(e.shippingFee)?g(`Free`,`包邮`):y(e.shippingFee)})]}),A.jsxs(`div`,{className:`total`,children:[A.jsx(`dt`,{children:g(`Total`,`合计`)}),A.jsx(`dd`,{className:`price`,children:y(e.total)})]}),e.refunded&&!m(e.refunded)&&A.jsxs(`div`,{children:[A.jsx(`dt`,{children:g(`Refunded`,`已退款`)}),A.jsx(`dd`,{children:y(e.refunded)})]})]})}function so({value:e,min:t=1,max:n=9999,onChange:r}){let[i,a]=O.useState();function o(i){let a=Math.max(t,Math.min(n,Math.trunc(i)||t));a!==e&&r(a)}function s(){i!==void 0&&o(Number(i)),a(void 0)}return A.jsxs(`div`,{className:`stepper`,children:[A.jsx(`button`,{type:`button`,"aria-label":g(`One fewer`,`减少`),"aria-disabled":e<=t,onClick:()=>o(e-1),children:`−`}),A.jsx(`input`,{inputMode:`numeric`,"aria-label":g(`Quantity`,`数量`),value:i??e,onChange:e=>a(e.target.value),onBlur:s,onKeyDown:e=>{e.key===`Enter`&&(e.preventDefault(),s())}}),A.jsx(`button`,{type:`button`,"aria-label":g(`One more`,`增加`),"aria-disabled":e>=n,onClick:()=>o(e+1),children:`+`})]})}var co=`pailou.cart`,lo=()=>localStorage.getItem(co);function uo(e){try{return JSON.parse(e??`[]`).filter(e=>typeof e.variantId==`string`&&Number.isInteger(e.quantity)&&e.quantity>0)}catch{return[]}}function es(e){return addEventListener(`storage`,e),()=>removeEventListener(`storage`,e)}function ts(){let e=O.useSyncExternalStore(es,lo);return O.useMemo(()=>uo(e),[e])}function ns(e){localStorage.setItem(co,JSON.stringify(e(uo(lo())))),dispatchEvent(new Event(`storage`))}var rs=D(`query CartCount { cart { lines { quantity } } }`),is=D(`
  mutation CartLineAdd($variantId: ID!, $quantity: Int!) { cartLineAdd(variantId: $variantId, quantity: $quantity) { userErrors { code field message } } }
`),as=D(`
  mutation CartLineSet($variantId: ID!, $quantity: Int!) { cartLineSet(variantId: $variantId, quantity: $quantity) { userErrors { code field message } } }
`),os=D(`
  mutation CartMerge($lines: [LineInput!]!) { cartMerge(lines: $lines) { warnings { code } userErrors { code field message } } }
`);function ss(e,t){ns(n=>{let r=new Map(n.map(e=>[e.variantId,e.quantity]));if(r.set(e,Math.min(9999,t(r.get(e)??0))),r.size>100)throw Error(g(`Your cart is full.`,`购物车已满。`));return[...r].map(([e,t])=>({variantId:e,quantity:t})).filter(e=>e.quantity>0)})}function cs(){let e=Z();return{ready:e!==void 0,add:async(t,n)=>e?k(is,{variantId:t,quantity:n}):ss(t,e=>e+n),set:async(t,n)=>e?k(as,{variantId:t,quantity:n}):ss(t,()=>n)}}var ls={OFF_SALE:`该商品已下架。`,OUT_OF_STOCK:`库存不足。`,PRICE_CHANGED:`价格已变动。`};function us({code:e,message:t}){return g(t,ls[e]??t)}function ds({code:e}){return e===`OFF_SALE`||e===`OUT_OF_STOCK`}var ec=D(`
  query CartQuote($lines: [LineInput!]) {
    quote(lines: $lines) {
      lines { ...OrderLineRow }
      warnings { variantId code message }
      subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }
    }
  }
`);function tc(){return A.jsx(K,{icon:`bag`,text:g(`Your cart is empty.`,`购物车还是空的。`),children:A.jsx(q,{})})}function nc(e){let t=cs(),n=I(),{start:r}=un(e=>n(e.message,`error`));return n=>void r(()=>t.set(e,n))}function rc({line:e,warnings:t}){let n=nc(e.variant.id);return A.jsxs(io,{line:e,children:[t.map(e=>A.jsx(`small`,{className:`problem`,children:us(e)},e.code)),A.jsxs(`div`,{className:`row`,children:[A.jsx(so,{value:e.quantity,onChange:n}),A.jsx(`button`,{type:`button`,className:`link`,onClick:()=>n(0),children:g(`Remove`,`移除`)})]})]})}function ic({warning:e}){let t=nc(e.variantId);return A.jsxs(`li`,{className:`row spread`,children:[A.jsx(`span`,{className:`problem grow`,children:us(e)}),A.jsx(`button`,{type:`button`,className:`link`,onClick:()=>t(0),children:g(`Remove`,`移除`)})]})}D(`
  fragment ItemCard on Item {
    id title sellingPoint
    image { thumbnailUrl(size: MEDIUM) }
    price { amount currency }
    variants { inStock price { amount } compareAtPrice { amount currency } }
  }
`);function ac({items:e}){let t=[...new Map(e.map(e=>[e.id,e])).values()];return A.jsx(`ul`,{className:`item-grid`,children:t.map(e=>A.jsx(`li`,{children:A.jsx(oc,{item:e})},e.id))})}function oc({item:e}){let t=e.variants.filter(({price:t})=>t.amount===e.price.amount),n=t[0]?.compareAtPrice;return A.jsxs(f,{className:`tile`,to:`/items/${e.id}`,children:[A.jsx($,{src:e.image?.thumbnailUrl}),!e.variants.some(({inStock:e})=>e)&&A.jsx(`span`,{className:`tag grey corner`,children:g(`Sold out`,`已售罄`)}),A.jsx(`h3`,{children:e.title}),A.jsx(`small`,{children:e.sellingPoint}),A.jsxs(`p`,{className:`prices`,children:[A.jsx(`b`,{className:`price`,children:y(e.price)}),n&&A.jsx(`s`,{children:y(n)}),t.length<e.variants.length&&A.jsx(`small`,{children:g(`and up`,`起`)})]})]})}function sc({categories:e,pathTo:t=e=>e?`/items?category=${e}`:`/items`}){return A.jsxs(`nav`,{className:`trail`,"aria-label":g(`Breadcrumbs`,`当前位置`),children:[A.jsx(f,{to:t(),children:g(`All goods`,`全部商品`)}),e.map(({id:e,name:n})=>A.jsx(f,{to:t(e),children:n},e))]})}var cc=D(`
  query Items($after: String, $categoryId: ID, $search: String, $inStock: Boolean, $sort: ItemSort) {
    items(after: $after, categoryId: $categoryId, search: $search, inStock: $inStock, sort: $sort) {
      nodes { ...ItemCard }
      pageInfo { hasNextPage endCursor }
    }
  }
`),lc=D(`
  query Shelf($categoryId: ID, $search: String, $inStock: Boolean) {
    categoryCounts(categoryId: $categoryId, search: $search, inStock: $inStock) { count category { id name } }
  }
`),uc=D(`query CategoryTrail($id: ID!) { category(id: $id) { id name ancestors { id name } } }`),dc=[[`RELEVANCE`,g(`Best match`,`综合排序`)],[`POPULAR`,g(`Popular`,`人气最高`)],[`NEWEST`,g(`Newest`,`最新上架`)],[`PRICE_ASC`,g(`Price, low to high`,`价格从低到高`)],[`PRICE_DESC`,g(`Price, high to low`,`价格从高到低`)]];D(`fragment ArticleCard on Article { id kind title summary coverUrl publishedAt author { username } }`);function el({kind:e,author:t,publishedAt:n}){return[e===`GUIDE`?g(`Guide`,`指南`):g(`Note`,`笔记`),t?.username,n&&S(n)].filter(Boolean).join(` · `)}function tl({articles:e}){return A.jsx(`ul`,{className:`article-grid`,children:e.map(e=>A.jsx(`li`,{children:A.jsxs(f,{className:`tile`,to:`/articles/${e.id}`,children:[A.jsx($,{src:e.coverUrl}),A.jsx(`small`,{children:el(e)}),A.jsx(`h3`,{children:e.title}),A.jsx(`p`,{className:`muted`,children:e.summary})]})},e.id))})}var nl=D(`mutation CommentCreate($input: CommentCreateInput!) { commentCreate(input: $input) { userErrors { code field message } } }`);function rl({subjectId:e,replyToId:t,rated:n,onPosted:r}){return A.jsxs(M,{submit:g(`Post`,`发表`),onSubmit:n=>k(nl,{input:{subjectId:e,replyToId:t,body:n(`body`),rating:Number(n(`rating`))||null}}).then(r),children:[A.jsx(sr,{name:`body`,label:g(`Your comment`,`内容`),rows:4,required:!0}),n&&A.jsxs(P,{name:`rating`,label:g(`Rating`,`评分`),className:`pills`,children:[A.jsx(F,{name:`rating`,value:``,defaultChecked:!0,children:g(`None`,`不评分`)}),[1,2,3,4,5].map(e=>A.jsxs(F,{name:`rating`,value:e,children:[e,`★`]},e))]})]})}function il({rating:e}){let t=Math.round(e);return A.jsx(`span`,{className:`stars`,role:`img`,"aria-label":g(`${t} of 5 stars`,`${t} 星`),children:`★`.repeat(t).padEnd(5,`☆`)})}D(`
  fragment CommentParts on Comment { id status body rating verifiedPurchase replyCount createdAt author { id username } addressee { username } }
`);var al=D(`
  query Threads($subjectId: ID!, $after: String) {
    comments(subjectId: $subjectId, first: 10, after: $after) { nodes { ...CommentParts } pageInfo { hasNextPage endCursor } }
  }
`),ol=D(`
  query Replies($id: ID!, $after: String) {
    node(id: $id) { ... on Comment { replies(after: $after) { nodes { ...CommentParts } pageInfo { hasNextPage endCursor } } } }
  }
`),sl=D(`mutation CommentDelete($id: ID!) { commentDelete(id: $id) { userErrors { code field message } } }`);function cl({subjectId:e,rated:t}){let n=Q(),r=A.jsx(K,{icon:`chat`,text:g(`No comments yet.`,`还没有评论。`)});return A.jsxs(U,{title:g(`Comments`,`评论`),children:[A.jsx(X,{query:al,variables:{subjectId:e},connection:e=>e.comments,empty:r,children:t=>A.jsx(`ul`,{className:`card list`,children:t.map(t=>A.jsx(ll,{subjectId:e,comment:t},t.id))})}),A.jsx(`div`,{children:Z()?A.jsx(R,{label:g(`Write a comment`,`写评论`),children:n=>A.jsx(rl,{subjectId:e,rated:t,onPosted:n})}):A.jsx(f,{className:`button`,to:n,children:g(`Sign in to comment`,`登录后评论`)})})]})}function ll({subjectId:e,comment:t}){let[n,r]=O.useState(!1),{id:i,replyCount:a}=t;return A.jsxs(ul,{subjectId:e,comment:t,onReplied:()=>r(!0),children:[a>0&&A.jsx(`button`,{type:`button`,className:`link`,"aria-expanded":n,onClick:()=>r(!n),children:g(`Replies (${a})`,`${a} 条回复`)}),n&&a>0&&A.jsx(`div`,{className:`replies`,children:A.jsx(X,{query:ol,variables:{id:i},connection:({node:e})=>e&&`replies`in e?e.replies:null,empty:null,children:t=>A.jsx(`ul`,{className:`stack`,children:t.map(t=>A.jsx(ul,{subjectId:e,comment:t},t.id))})})})]})}function ul({subjectId:e,comment:t,onReplied:n,children:r}){let i=Z(),{id:a,author:o,addressee:s,body:c,rating:l}=t;return A.jsxs(`li`,{className:`stack tight`,children:[A.jsxs(`p`,{className:`row tight`,children:[A.jsx(`strong`,{children:o?.username}),l&&A.jsx(il,{rating:l}),t.verifiedPurchase&&A.jsx(`span`,{className:`tag`,children:g(`Bought it`,`已购买`)}),c&&t.status===`HIDDEN`&&A.jsx(`span`,{className:`tag grey`,children:g(`Hidden`,`已隐藏`)}),A.jsx(`small`,{children:S(t.createdAt)})]}),c?A.jsxs(`p`,{className:`typed`,children:[s&&`@${s.username} `,c]}):A.jsx(`p`,{className:`muted`,children:g(`This comment was removed.`,`该评论已删除。`)}),A.jsxs(`div`,{className:`row`,children:[i&&t.status===`VISIBLE`&&A.jsx(R,{className:`link`,label:g(`Reply`,`回复`),children:t=>A.jsx(rl,{subjectId:e,replyToId:a,onPosted:()=>{t(),n?.()}})}),o&&o.id===i?.profile?.id&&A.jsx(z,{className:`link`,label:g(`Delete`,`删除`),question:g(`Delete your comment?`,`删除这条评论？`),run:()=>k(sl,{id:a})}),r]})]})}async function dl(e){try{return await navigator.clipboard.writeText(e),g(`Link copied.`,`链接已复制。`)}catch{throw Error(g(`The browser would not copy the link. Please copy it by hand.`,`浏览器不允许复制，请手动复制链接。`))}}var eu=D(`
  query MyReactions($id: ID!) { node(id: $id) { ... on Engageable { engagement { likes favorites likedByMe favoritedByMe } } } }
`),tu=D(`mutation LikeSet($subjectId: ID!, $liked: Boolean!) { likeSet(subjectId: $subjectId, liked: $liked) { userErrors { code field message } } }`),nu=D(`
  mutation FavoriteSet($subjectId: ID!, $favorited: Boolean!) { favoriteSet(subjectId: $subjectId, favorited: $favorited) { userErrors { code field message } } }
`),ru=D(`mutation ViewRecord($subjectId: ID!) { viewRecord(subjectId: $subjectId) { counted } }`),iu=D(`mutation ShareRecord($subjectId: ID!) { shareRecord(subjectId: $subjectId) { counted } }`),au=()=>void 0;function ou({subjectId:e,counts:t}){let n=Z(),r=s(),i=Q(),a=I(),o=v(eu,{id:e},{enabled:!!n}).data?.node,c=n&&o&&`engagement`in o?o.engagement:null;O.useEffect(()=>void _(ru,{subjectId:e}).catch(au),[e]);let l=e=>async()=>n===null?r(i):e();return A.jsxs(`div`,{className:`row tight reactions`,children:[A.jsxs(L,{"aria-pressed":!!c?.likedByMe,run:l(()=>k(tu,{subjectId:e,liked:!c?.likedByMe})),children:[A.jsx(j,{name:`heart`}),g(`Like`,`点赞`),` `,(c??t)?.likes]}),A.jsxs(L,{"aria-pressed":!!c?.favoritedByMe,run:l(()=>k(nu,{subjectId:e,favorited:!c?.favoritedByMe})),children:[A.jsx(j,{name:`star`}),g(`Favourite`,`收藏`),` `,(c??t)?.favorites]}),A.jsxs(L,{run:async function(){a(await dl(location.href)),await _(iu,{subjectId:e}).catch(au)},children:[A.jsx(j,{name:`share`}),g(`Share`,`分享`)]})]})}function su({html:e}){return A.jsx(`div`,{className:`prose`,dangerouslySetInnerHTML:{__html:e}})}D(`
  fragment VariantChoice on Variant {
    id sku inStock available
    options { name value }
    price { amount currency }
    compareAtPrice { amount currency }
  }
`);function cu({variants:e}){let[t,n]=O.useState(),[r,i]=O.useState(1),a=cs(),o=s(),c=I(),l=e.find(({id:e})=>e===t)??e.find(({inStock:e})=>e)??e[0];if(!l)return A.jsx(`p`,{className:`notice`,children:g(`This item is not on sale.`,`该商品已下架。`)});let h=l.available||void 0,d=Math.min(r,h??r);return A.jsxs(A.Fragment,{children:[A.jsxs(`p`,{className:`prices large`,children:[A.jsx(`b`,{className:`price`,children:y(l.price)}),l.compareAtPrice&&A.jsx(`s`,{children:y(l.compareAtPrice)})]}),(e.length>1||l.options.length>0)&&A.jsx(P,{name:`variant`,label:l.options.map(({name:e})=>e).join(` · `)||g(`Option`,`规格`),className:`pills`,children:e.map(({id:e,sku:t,options:r,inStock:i})=>A.jsxs(F,{name:`variant`,checked:e===l.id,onChange:()=>n(e),children:[w(r)||t,!i&&g(` (sold out)`,`（售罄）`)]},e))}),A.jsxs(`div`,{className:`row`,children:[l.inStock&&A.jsx(so,{value:d,max:h,onChange:i}),A.jsx(`small`,{children:lu(l)})]}),A.jsxs(`div`,{className:`pair`,children:[A.jsx(L,{className:`button primary`,disabled:!l.inStock||!a.ready,run:()=>a.add(l.id,d).then(()=>c(g(`Added to your cart.`,`已加入购物车。`))),children:g(`Add to cart`,`加入购物车`)}),A.jsx(`button`,{type:`button`,className:`button`,disabled:!l.inStock,onClick:()=>void o(`/checkout?variant=${l.id}&quantity=${d}`),children:g(`Buy now`,`立即购买`)})]})]})}function lu({inStock:e,available:t}){return e?t?g(`${t} in stock`,`库存 ${t} 件`):g(`In stock`,`有货`):g(`Sold out`,`已售罄`)}var uu=D(`
  query Item($id: ID!) {
    item(id: $id) {
      id title sellingPoint description
      images { url thumbnailUrl }
      category { id name ancestors { id name } }
      variants { ...VariantChoice }
      engagement { likes favorites rating { average count } }
    }
    articles(itemId: $id, first: 3) { nodes { ...ArticleCard } }
  }
`);function du({images:e,title:t}){let[n,r]=O.useState(0);return A.jsxs(`div`,{className:`gallery`,children:[A.jsx($,{src:e[n]?.url,alt:t}),e.length>1&&A.jsx(`div`,{className:`thumbnails`,children:e.map((e,t)=>A.jsx(`button`,{type:`button`,"aria-label":g(`Picture ${t+1}`,`第 ${t+1} 张图片`),"aria-current":t===n,onClick:()=>r(t),children:A.jsx($,{src:e.thumbnailUrl})},t))})]})}function ed(){let[e,t]=O.useState();return A.jsxs(P,{name:`addressId`,label:g(`Deliver to`,`收货地址`),children:[A.jsx(Y,{query:v(oi),children:({addresses:n})=>{let r=n?.find(({id:t})=>t===e)??n?.[0];return n?.map(e=>A.jsxs(F,{name:`addressId`,value:e.id,checked:e===r,onChange:()=>t(e.id),children:[A.jsx(`strong`,{children:e.recipient}),` `,e.phone,A.jsx(`small`,{children:rt(e)})]},e.id))}}),A.jsx(R,{label:g(`Add an address`,`新增地址`),className:`button dashed`,children:e=>A.jsx(li,{onSaved:n=>{t(n),e()}})})]})}function td(e){if(!e(`addressId`))throw new ln([{code:`INVALID`,field:[`addressId`],message:g(`Add an address first.`,`请先添加收货地址。`)}]);return e(`addressId`)}function nd({kind:e,amount:t,percentOff:n}){return t?(e===`BONUS`?`+`:``)+b(t):g(`${Number(n)}%`,`${Number(((100-Number(n))/10).toFixed(3))}折`)}function rd({minSpend:e,maxDiscount:t,category:n,usableOn:r}){return[m(e)?g(`No minimum`,`无门槛`):g(`Spend ${b(e)}`,`满 ${b(e)} 可用`),t&&g(`up to ${b(t)} off`,`最多减 ${b(t)}`),n?g(`${n.name} only`,`限${n.name}`):{ANY:``,ORDERS:g(`orders only`,`限订单`),TOP_UPS:g(`top-ups only`,`限充值`)}[r]].filter(Boolean).join(` · `)}function id({coupon:e,note:t,spent:n,children:r}){return A.jsxs(`li`,{className:`ticket ${n?`spent`:``}`,children:[A.jsx(`b`,{children:nd(e)}),A.jsxs(`div`,{className:`row spread`,children:[A.jsxs(`div`,{className:`grow`,children:[A.jsx(`h3`,{children:e.title}),A.jsx(`small`,{children:rd(e)}),A.jsx(`small`,{children:t})]}),r]})]})}D(`
  fragment CouponTerms on Coupon {
    id title kind percentOff usableOn validDays pointsPrice quantity claimed
    amount { amount currency }
    maxDiscount { amount currency }
    minSpend { amount currency }
    category { id name }
  }
`),D(`
  fragment CouponOption on CouponChoice {
    applicable reason
    discount { amount currency }
    userCoupon { id coupon { ...CouponTerms } }
  }
`);function ad({choices:e,best:t,chosen:n,onChange:r}){return A.jsxs(P,{name:`userCouponId`,label:g(`Coupon`,`优惠券`),hint:e.length>0?void 0:g(`You have no coupons.`,`暂无可用优惠券。`),children:[e.map(({userCoupon:{id:e,coupon:i},applicable:a,discount:o,reason:s})=>A.jsxs(F,{name:`userCouponId`,disabled:!a,checked:e===n,onChange:()=>r(e),children:[i.title,` `,e===t&&A.jsx(`span`,{className:`tag red`,children:g(`Best`,`最优惠`)}),A.jsx(`small`,{children:a?g(`Saves ${y(o)}`,`可减 ${y(o)}`):g(s??``,`不可用：${rd(i)}`)})]},e)),e.length>0&&A.jsx(F,{name:`userCouponId`,checked:n===null,onChange:()=>r(null),children:g(`No coupon`,`不使用优惠券`)})]})}var od=D(`query NewestUnpaid { orders(first: 1, status: PENDING_PAYMENT) { nodes { id total { amount currency } } } }`);function sd(){let e=v(od,{},{gcTime:0}).data?.orders?.nodes[0];return e?A.jsxs(`p`,{className:`notice row spread`,role:`status`,children:[g(`An order of ${y(e.total)} awaits payment.`,`有一笔 ${y(e.total)} 的订单待付款。`),A.jsx(f,{className:`link`,to:`/orders/${e.id}/pay`,children:g(`Pay`,`去付款`)})]}):null}var cd=D(`
  query CheckoutOffers($lines: [LineInput!]) {
    quote(lines: $lines) {
      lines { ...OrderLineRow }
      warnings { variantId code message }
      coupons { ...CouponOption }
      bestCoupon { userCoupon { id } }
    }
  }
`),ld=D(`
  query CheckoutTotals($lines: [LineInput!], $userCouponId: ID) {
    quote(lines: $lines, userCouponId: $userCouponId) {
      subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }
    }
  }
`),ud=D(`
  mutation OrderPlace($input: OrderPlaceInput!) { orderPlace(input: $input) { order { id } userErrors { code field message } } }
`);function dd({lines:e,offers:t}){let n=s(),r=dn(),[i,a]=O.useState(),o=t.bestCoupon?.userCoupon.id??null,c=i===null||t.coupons.some(({applicable:e,userCoupon:t})=>e&&t.id===i)?i??null:o,l=v(ld,{lines:e,userCouponId:c},{placeholderData:ce,gcTime:0}),h=l.isPlaceholderData?void 0:l.data?.quote?.total.amount;return A.jsxs(M,{className:`with-aside`,onSubmit:async function(t){let{orderPlace:i}=await k(ud,{input:{idempotencyKey:r,addressId:td(t),lines:e,userCouponId:c,expectedTotal:h}});await n(`/orders/${i?.order?.id}/pay`,{replace:!0})},children:[A.jsxs(`div`,{className:`stack`,children:[A.jsx(`div`,{className:`card`,children:A.jsx(ed,{})}),t.lines.length>0&&A.jsx(ao,{lines:t.lines}),A.jsx(`div`,{className:`card`,children:A.jsx(ad,{choices:t.coupons,best:o,chosen:c,onChange:a})})]}),A.jsxs(`aside`,{className:`card stack`,children:[A.jsx(Y,{query:l,children:({quote:e})=>e&&A.jsx(oo,{of:e})}),t.warnings.map(e=>A.jsx(`p`,{className:`notice error`,children:us(e)},e.variantId+e.code)),A.jsx(ar,{disabled:!h||t.warnings.some(ds),children:g(`Place order`,`提交订单`)}),!e&&A.jsx(f,{className:`link`,to:`/cart`,children:g(`Back to the cart`,`返回购物车`)})]})]})}var ef=D(`
  query Article($id: ID!) { article(id: $id) { ...ArticleCard status body items { ...ItemCard } engagement { likes favorites } } }
`),tf=D(`
  query Articles($after: String, $kind: ArticleKind) {
    articles(first: 12, after: $after, kind: $kind) { nodes { ...ArticleCard } pageInfo { hasNextPage endCursor } }
  }
`);D(`
  fragment Kept on ReactionConnection {
    nodes { subject { __typename ...ItemCard ...ArticleCard } }
    pageInfo { hasNextPage endCursor }
  }
`);var nf=D(`query Favorites($after: String) { kept: myFavorites(after: $after) { ...Kept } }`),rf=D(`query Likes($after: String) { kept: myLikes(after: $after) { ...Kept } }`);function af({kept:e}){let t=e.map(({subject:e})=>e);return A.jsxs(A.Fragment,{children:[A.jsx(ac,{items:t.flatMap(e=>e?.__typename===`Item`?e:[])}),A.jsx(tl,{articles:t.flatMap(e=>e?.__typename===`Article`?e:[])})]})}var of=D(`
  query MyNotes($after: String) { myNotes(after: $after) { nodes { id title status reviewNote createdAt } pageInfo { hasNextPage endCursor } } }
`),sf=D(`mutation NoteCreate($input: ArticleCreateInput!) { articleCreate(input: $input) { userErrors { code field message } } }`),cf=D(`mutation NoteDelete($id: ID!) { articleDelete(id: $id) { userErrors { code field message } } }`),lf={DRAFT:g(`Draft`,`草稿`),PENDING_REVIEW:g(`Awaiting review`,`待审核`),PUBLISHED:g(`Published`,`已发布`),REJECTED:g(`Not published`,`未通过`)};function uf({onSent:e}){return A.jsxs(M,{submit:g(`Send for review`,`提交审核`),onSubmit:t=>k(sf,{input:{title:t(`title`),summary:t(`summary`),body:t(`body`).split(/\r?\n/).filter(e=>e.trim()).map(e=>Object.assign(document.createElement(`p`),{textContent:e}).outerHTML).join(``)}}).then(e),children:[A.jsx(N,{name:`title`,label:g(`Title`,`标题`),required:!0}),A.jsx(N,{name:`summary`,label:g(`In one line (optional)`,`一句话简介（选填）`)}),A.jsx(sr,{name:`body`,label:g(`Your note`,`正文`),rows:7,required:!0})]})}var df=D(`
  query ClaimedCoupons {
    free: coupons(first: 100) { nodes { id claimedByMe } }
    sold: coupons(first: 100, forPoints: true) { nodes { id claimedByMe } }
  }
`),ep=D(`mutation CouponClaim($id: ID!) { couponClaim(id: $id) { userErrors { code field message } } }`),tp=D(`mutation CouponBuy($id: ID!) { couponBuy(id: $id) { userErrors { code field message } } }`);function np({coupons:e}){let t=Z(),{data:n}=v(df,{},{enabled:!!t}),r=new Set([n?.free,n?.sold].flatMap(e=>e?.nodes??[]).filter(e=>t&&e.claimedByMe).map(({id:e})=>e));return A.jsx(`ul`,{className:`halves`,children:e.map(e=>A.jsx(id,{coupon:e,note:rp(e),children:r.has(e.id)?A.jsx(`span`,{className:`tag`,children:g(`Claimed`,`已领取`)}):A.jsx(ip,{coupon:e})},e.id))})}function rp({validDays:e,quantity:t,claimed:n}){let r=t-n;return[e&&g(`Good for ${e} days`,`领取后 ${e} 天有效`),t>0&&g(`${r} left`,`剩余 ${r} 张`)].filter(Boolean).join(` · `)}function ip({coupon:{id:e,pointsPrice:t,quantity:n,claimed:r}}){let i=Z(),a=Q(),o=I(),s=t?T(t):g(`Claim`,`领取`),c=()=>o(g(`The coupon is yours.`,`领取成功。`));return n>0&&r>=n?A.jsx(`span`,{className:`tag grey`,children:g(`All gone`,`已领完`)}):i===null?A.jsx(f,{className:`button accent`,to:a,children:s}):t?A.jsx(z,{className:`button accent`,label:s,question:g(`Spend ${s} on this coupon?`,`使用 ${s}兑换该优惠券？`),run:()=>k(tp,{id:e}).then(c)}):A.jsx(L,{className:`button accent`,run:()=>k(ep,{id:e}).then(c),children:s})}function ap({to:e}){let t=Math.max(0,Math.ceil((Date.parse(e)-dr())/1e3)),n=Math.floor(t/86400),r=new Date(t*1e3).toISOString().slice(11,19);return A.jsxs(`span`,{className:`countdown`,role:`timer`,children:[n>0&&g(`${n}d `,`${n}天 `),r]})}function op({startsAt:e,endsAt:t,remaining:n}){let r=dr();return r<Date.parse(e)?`coming`:r>=Date.parse(t)?`over`:n>0?`open`:`soldOut`}function sp({sale:e,large:t}){let n={coming:A.jsxs(A.Fragment,{children:[A.jsx(`small`,{children:g(`Starts in`,`距开始`)}),A.jsx(ap,{to:e.startsAt})]}),open:A.jsxs(A.Fragment,{children:[A.jsx(`small`,{children:g(`Ends in`,`距结束`)}),A.jsx(ap,{to:e.endsAt})]}),soldOut:A.jsx(`span`,{className:`tag grey`,children:g(`Sold out`,`已抢光`)}),over:A.jsx(`span`,{className:`tag grey`,children:g(`Ended`,`已结束`)})}[op(e)],r=g(`${e.remaining} of ${e.quantity} left`,`剩余 ${e.remaining}/${e.quantity} 件`);return A.jsxs(A.Fragment,{children:[A.jsxs(`p`,{className:`prices ${t?`large`:``}`,children:[A.jsx(`b`,{className:`price`,children:y(e.price)}),A.jsx(`s`,{children:y(e.variant.price)})]}),A.jsxs(`p`,{className:`row tight`,children:[A.jsx(`progress`,{value:e.remaining,max:e.quantity,"aria-hidden":`true`}),A.jsx(`small`,{children:r})]}),A.jsx(`p`,{className:`row tight`,children:n})]})}function cp({sales:e}){return A.jsx(`ul`,{className:`halves`,children:e.map(e=>A.jsx(`li`,{children:A.jsxs(f,{className:`sale`,to:`/sales/${e.id}`,children:[A.jsx($,{src:e.variant.item.image?.thumbnailUrl}),A.jsxs(`div`,{className:`stack tight`,children:[A.jsxs(`h3`,{children:[e.variant.item.title,` `,w(e.variant.options)]}),A.jsx(sp,{sale:e})]})]})},e.id))})}D(`
  fragment FlashSaleCard on FlashSale {
    id quantity remaining perUserLimit startsAt endsAt
    price { amount currency }
    variant { options { value } price { amount currency } item { id title image { thumbnailUrl(size: MEDIUM) } } }
  }
`),D(`fragment BannerSlide on Banner { id title imageUrl kind url target { ... on Node { id } } }`);function lp({kind:e,url:t,target:n}){let r=n?.id;return{ITEM:`/items/${r}`,CATEGORY:`/items?category=${r}`,ARTICLE:`/articles/${r}`,LINK:t??`/`}[e]}function up({banners:e}){let t=O.useRef(null),[n,r]=O.useState(0);return A.jsxs(`section`,{className:`banners`,"aria-label":g(`Featured`,`推荐`),children:[A.jsx(`div`,{ref:t,className:`strip`,onScroll:({currentTarget:e})=>r(Math.round(e.scrollLeft/e.clientWidth)),children:e.map(e=>A.jsxs(f,{to:lp(e),reloadDocument:e.kind===`LINK`,children:[A.jsx(`img`,{src:e.imageUrl,alt:``}),A.jsxs(`span`,{className:`caption`,children:[A.jsx(`strong`,{children:e.title}),A.jsxs(`span`,{className:`link`,children:[g(`Take a look`,`去看看`),A.jsx(j,{name:`next`})]})]})]},e.id))}),A.jsx(`div`,{className:`dots`,children:e.length>1&&e.map(({id:e,title:r},i)=>A.jsx(`button`,{type:`button`,"aria-label":r,"aria-current":i===n,onClick:()=>t.current?.scrollTo({left:i*t.current.clientWidth})},e))})]})}var dp=D(`
  query Home {
    home {
      banners { ...BannerSlide }
      categories { id name }
      flashSales(first: 2) { ...FlashSaleCard }
      coupons(first: 2) { ...CouponTerms }
      hotItems(first: 10) { ...ItemCard }
      recommendedGuide { ...ArticleCard }
      hotArticles(first: 3) { ...ArticleCard }
    }
  }
`);function em(){return A.jsxs(`nav`,{className:`shortcuts phone-only`,"aria-label":g(`Offers`,`活动`),children:[A.jsxs(f,{to:`/sales`,children:[A.jsx(j,{name:`bolt`}),g(`Flash sales`,`秒杀`)]}),A.jsxs(f,{to:`/coupons`,children:[A.jsx(j,{name:`ticket`}),g(`Coupons`,`领券`)]}),A.jsxs(f,{to:`/check-in`,children:[A.jsx(j,{name:`calendar`}),g(`Check-in`,`签到`)]}),A.jsxs(f,{to:`/me/referrals`,children:[A.jsx(j,{name:`gift`}),g(`Invite`,`邀请`)]})]})}function tm(){let e=p()[0].get(`search`)??``,t=Z(),n=function(){let e=Z(),t=ts(),n=v(rs,{},{enabled:!!e}).data?.cart;return(e?n?.lines??[]:t).reduce((e,t)=>e+t.quantity,0)}();return A.jsxs(`header`,{className:`site-header`,children:[A.jsxs(f,{className:`brand`,to:`/`,children:[A.jsx(`img`,{src:`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='0%200%2032%2032'%3e%3crect%20width='32'%20height='32'%20rx='7'%20fill='%23b5342a'/%3e%3cpath%20fill='%23fff'%20d='M4%207c3%201.5%205%201.5%207%200h10c2%201.5%204%201.5%207%200-1%203-2.5%204.5-5%204.5H9C6.5%2011.5%205%2010%204%207zm2%207h20v2.5h-3V26h-3v-9.5h-8V26H9v-9.5H6z'/%3e%3c/svg%3e`,alt:``}),A.jsx(`span`,{children:B()?.name})]}),A.jsxs(ne,{className:`search`,role:`search`,action:`/items`,children:[A.jsx(`input`,{type:`search`,name:`search`,maxLength:100,defaultValue:e,"aria-label":g(`Search`,`搜索`),placeholder:g(`Search`,`搜索商品`)},e),A.jsx(`button`,{className:`icon-button`,"aria-label":g(`Find`,`查找`),children:A.jsx(j,{name:`search`})})]}),A.jsxs(`nav`,{className:`site-nav`,"aria-label":g(`Main`,`主导航`),children:[A.jsxs(d,{to:`/`,className:`phone-only`,children:[A.jsx(j,{name:`home`}),g(`Home`,`首页`)]}),A.jsxs(d,{to:`/items`,children:[A.jsx(j,{name:`grid`}),g(`Shop`,`商品`)]}),A.jsxs(d,{to:`/sales`,className:`desk-only`,children:[A.jsx(j,{name:`bolt`}),g(`Flash sales`,`秒杀`)]}),A.jsxs(d,{to:`/coupons`,className:`desk-only`,children:[A.jsx(j,{name:`ticket`}),g(`Coupons`,`领券`)]}),A.jsxs(d,{to:`/articles`,children:[A.jsx(j,{name:`book`}),g(`Journal`,`发现`)]}),A.jsxs(d,{to:`/cart`,children:[A.jsx(j,{name:`bag`}),g(`Cart`,`购物车`),n>0&&A.jsx(`b`,{className:`count`,children:n>99?`99+`:n})]}),A.jsxs(d,{to:`/me`,children:[A.jsx(j,{name:`user`}),t===null?g(`Sign in`,`登录`):g(`Account`,`我的`)]})]}),A.jsx(`button`,{type:`button`,className:`language`,lang:g(`zh-CN`,`en`),onClick:et,children:g(`中文`,`EN`)})]})}function nm(){let e=B(),t=e?.freeShippingFrom&&b(e.freeShippingFrom),n=[t&&g(`Free shipping from ${t}`,`满 ${t} 包邮`),e?.demo&&g(`Demo shop: payments are simulated`,`演示商店：付款均为模拟`)].filter(Boolean);return A.jsx(`p`,{className:`announcement`,children:n.join(` · `)})}function rm(){let e=Z()?.role;return A.jsxs(`footer`,{className:`site-footer`,children:[A.jsx(`strong`,{children:B()?.name}),A.jsxs(`nav`,{className:`row`,"aria-label":g(`More`,`更多`),children:[A.jsx(f,{to:`/orders`,children:g(`Orders`,`订单`)}),A.jsx(f,{to:`/check-in`,children:g(`Check-in`,`签到`)}),A.jsx(f,{to:`/me/referrals`,children:g(`Invite friends`,`邀请好友`)}),(e===`STAFF`||e===`ADMIN`)&&A.jsx(`a`,{href:`/admin/`,children:g(`Console`,`管理后台`)})]})]})}var im=D(`mutation RefundRequest($input: RefundRequestInput!) { refundRequest(input: $input) { userErrors { code field message } } }`),am=D(`mutation RefundCancel($id: ID!) { refundCancel(id: $id) { userErrors { code field message } } }`),om={REQUESTED:g(`Awaiting review`,`待审核`),DECLINED:g(`Declined`,`已拒绝`),PENDING:g(`On its way`,`退款中`),SUCCEEDED:g(`Refunded`,`已退款`),FAILED:g(`Delayed`,`退款受阻`),CANCELLED:g(`Withdrawn`,`已撤销`)};function sm({order:e}){return e.refunds.length===0?null:A.jsx(`ul`,{className:`card list`,"aria-label":g(`Refunds`,`退款`),children:e.refunds.map(({id:e,...t})=>A.jsxs(`li`,{className:`row spread`,children:[A.jsxs(`div`,{className:`grow`,children:[A.jsxs(`strong`,{children:[g(`Refund`,`退款`),` `,y(t.amount)]}),` `,A.jsx(`span`,{className:`tag grey`,children:om[t.status]}),A.jsx(`small`,{children:[C(t.createdAt),t.reason].filter(Boolean).join(` · `)}),t.reply&&A.jsxs(`p`,{children:[g(`The shop replied: `,`商家回复：`),t.reply]})]}),t.status===`REQUESTED`&&A.jsx(L,{run:()=>k(am,{id:e}),children:g(`Withdraw`,`撤销申请`)})]},e))})}function cm({order:e}){return m(e.refundable)||e.refunds.some(({status:e})=>e===`REQUESTED`)?null:A.jsx(R,{label:g(`Ask for a refund`,`申请退款`),children:t=>A.jsx(lm,{order:e,onSent:t})})}function lm({order:e,onSent:t}){let n=dn(),[r,i]=O.useState(!0),[a,o]=O.useState({}),s=Object.entries(a).map(([e,t])=>({variantId:e,quantity:t})).filter(({quantity:e})=>e>0);return A.jsxs(M,{onSubmit:i=>k(im,{input:{idempotencyKey:n,orderId:e.id,reason:i(`reason`)||null,...r?{full:r}:{lines:s}}}).then(t),children:[A.jsxs(P,{name:`lines`,label:g(`What should be refunded?`,`退款范围`),children:[A.jsxs(F,{name:`extent`,checked:r,onChange:()=>i(!0),children:[g(`Everything`,`全部`),` · `,y(e.refundable)]}),A.jsx(F,{name:`extent`,checked:!r,onChange:()=>i(!1),children:g(`Some of the goods`,`部分商品`)}),!r&&e.lines.map(({variant:{id:e},...t})=>A.jsxs(`div`,{className:`row spread`,role:`group`,"aria-label":t.title,children:[A.jsxs(`span`,{className:`grow`,children:[t.title,A.jsx(`small`,{children:w(t.options)})]}),A.jsx(so,{value:a[e]??0,min:0,max:t.quantity-t.refundedQuantity,onChange:t=>o({...a,[e]:t})})]},e))]}),A.jsx(sr,{name:`reason`,label:g(`Reason (optional)`,`原因（选填）`)}),A.jsx(ar,{disabled:!r&&s.length===0,children:g(`Send request`,`提交申请`)})]})}var um={PENDING_PAYMENT:g(`To pay`,`待付款`),PAID:g(`Paid`,`待发货`),SHIPPED:g(`Shipped`,`待收货`),COMPLETED:g(`Completed`,`已完成`),REFUNDED:g(`Refunded`,`已退款`),CLOSED:g(`Closed`,`已关闭`)},dm={PENDING_PAYMENT:`red`,REFUNDED:`grey`,CLOSED:`grey`};function eh({status:e}){return A.jsx(`span`,{className:`tag ${dm[e]??``}`,children:um[e]})}var th={PLACED:g(`Placed`,`已下单`),PAID:g(`Payment received`,`已付款`),SHIPPED:g(`Shipped`,`已发货`),TRACKING_CHANGED:g(`Tracking changed`,`物流信息已更新`),COMPLETED:g(`Completed`,`已完成`),CLOSED:g(`Closed`,`已关闭`),REFUND_REQUESTED:g(`Refund requested`,`已申请退款`),REFUND_DECLINED:g(`Refund declined`,`退款被拒绝`),REFUND_STARTED:g(`Refund started`,`退款处理中`),REFUND_CANCELLED:g(`Refund cancelled`,`退款已撤销`),PARTLY_REFUNDED:g(`Partly refunded`,`已部分退款`),REFUNDED:g(`Refunded`,`已全额退款`),PAYMENT_RETURNED:g(`Extra payment returned`,`多付款项已退回`)};function nh({events:e}){return A.jsx(`ol`,{className:`card timeline`,"aria-label":g(`Timeline`,`订单动态`),children:e.toReversed().map(({kind:e,createdAt:t},n)=>A.jsxs(`li`,{children:[th[e],A.jsx(`small`,{children:C(t)})]},n))})}D(`
  fragment OrderDetails on Order {
    id number status closeReason payBy
    address { recipient phone province city district street }
    lines { ...OrderLineRow }
    subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }
    refunded { amount currency } refundable { amount currency }
    shipment { carrier trackingNumber completeBy }
    refunds { id status reason reply createdAt amount { amount currency } }
    payments { ...Scannable }
    timeline { kind createdAt }
  }
`);var rh=D(`query Order($id: ID!) { order(id: $id) { ...OrderDetails } }`),ih=D(`subscription OrderUpdated($id: ID!) { orderUpdated(id: $id) { ...OrderDetails } }`);function ah(e){let[t,n]=O.useState(),[r,i]=O.useState(!1),{data:a,error:o}=v(rh,{id:e},{refetchInterval:r&&5e3}),s=a?.order;(function(e,t,n,r){let i=O.useEffectEvent(n),a=O.useEffectEvent(r),o=t&&JSON.stringify({query:e.toString(),variables:t});O.useEffect(()=>{if(o)return ae({url:`${location.origin.replace(`http`,`ws`)}/graphql`,shouldRetry:()=>!0}).subscribe(JSON.parse(o),{next:({data:e,errors:t})=>e?i(e):a(t),error:e=>a(e),complete:()=>void 0})},[o])})(ih,s?{id:e}:null,e=>n(e.orderUpdated),()=>i(!0));let c=s&&t&&t.timeline.length>s.timeline.length?t:s;return{data:a&&{order:c},error:o}}var oh=D(`mutation OrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { code field message } } }`),sh=D(`mutation ConfirmReceipt($id: ID!) { orderConfirmReceipt(id: $id) { userErrors { code field message } } }`);function ch({order:e}){let{id:t,payBy:n,shipment:r}=e;return n?A.jsxs(A.Fragment,{children:[A.jsxs(`p`,{className:`row spread`,children:[g(`Time left to pay`,`剩余付款时间`),A.jsx(ap,{to:n})]}),A.jsx(f,{className:`button primary`,to:`/orders/${t}/pay`,children:g(`Pay`,`去付款`)}),A.jsx(z,{label:g(`Cancel order`,`取消订单`),question:g(`Cancel this order? Any coupon comes back to you.`,`确定取消订单？已使用的优惠券将退回。`),run:()=>k(oh,{id:t})})]}):A.jsxs(A.Fragment,{children:[e.status===`SHIPPED`&&r&&A.jsxs(A.Fragment,{children:[A.jsx(z,{className:`button primary`,label:g(`Confirm receipt`,`确认收货`),question:g(`Has your parcel arrived?`,`已收到包裹了吗？`),run:()=>k(sh,{id:t})}),A.jsx(`small`,{children:g(`Otherwise it completes on ${S(r.completeBy)}.`,`${S(r.completeBy)}将自动确认收货。`)})]}),A.jsx(cm,{order:e})]})}var lh=D(`
  query Orders($after: String, $status: OrderStatus) {
    orders(first: 10, after: $after, status: $status) {
      nodes { id number status createdAt total { amount currency } lines { ...OrderLineRow } }
      pageInfo { hasNextPage endCursor }
    }
  }
`),uh=D(`query PaymentMethods { paymentMethods me { walletBalance { amount currency } } }`),dh={ALIPAY_QR:g(`Scan a code with Alipay`,`支付宝扫码`),ALIPAY_WAP:g(`Open Alipay`,`打开支付宝`),ALIPAY_PAGE:g(`Go to the Alipay site`,`前往支付宝网站`),WALLET:g(`Wallet`,`钱包余额`)};function eg({due:e}){let t=matchMedia(`(pointer: coarse)`).matches?[`ALIPAY_WAP`,`ALIPAY_QR`]:[`ALIPAY_QR`,`ALIPAY_PAGE`],n=e?[...t,`WALLET`]:t;return A.jsx(P,{name:`method`,label:g(`Pay with`,`付款方式`),children:A.jsx(Y,{query:v(uh),children:({paymentMethods:e,me:t})=>n.filter(t=>e.includes(t)).map((e,n)=>A.jsxs(F,{name:`method`,value:e,defaultChecked:n===0,required:!0,children:[dh[e],e===`WALLET`&&t?.walletBalance&&A.jsxs(`small`,{children:[g(`Balance`,`余额`),` `,y(t.walletBalance)]})]},e))})})}function tg(e,t){let n=e(`method`);return{method:n,returnUrl:n===`ALIPAY_WAP`||n===`ALIPAY_PAGE`?location.origin+t:null}}D(`fragment Scannable on Payment { id qrCode qrImage }`);function ng({amount:e,payBy:t}){return A.jsxs(`div`,{className:`centred`,children:[A.jsx(`p`,{className:`prices large`,children:A.jsx(`b`,{className:`price`,children:y(e)})}),A.jsxs(`p`,{className:`row tight`,children:[A.jsx(`small`,{children:g(`Time left to pay`,`剩余付款时间`)}),A.jsx(ap,{to:t})]})]})}function rg({payment:{qrCode:e,qrImage:t}}){let n=B()?.demo;return!e||!t?null:A.jsxs(`div`,{className:`centred`,children:[A.jsx(`img`,{className:`qr`,src:t,alt:g(`Alipay payment code`,`支付宝付款码`)}),A.jsx(`p`,{children:g(`Scan with Alipay. This page updates by itself.`,`请用支付宝扫码，付款后本页会自动更新。`)}),n&&A.jsx(`a`,{className:`button primary`,href:e,target:`_blank`,rel:`noreferrer`,children:g(`Open the Alipay simulator`,`打开支付宝模拟器`)})]})}function ig({paid:e,title:t,children:n}){return A.jsxs(`div`,{className:`centred outcome ${e?`paid`:``}`,role:`alert`,children:[A.jsx(j,{name:e?`check`:`close`}),A.jsx(`h2`,{children:t}),n]})}var ag=D(`
  mutation PaymentStart($input: PaymentStartInput!) { paymentStart(input: $input) { payment { payUrl } userErrors { code field message } } }
`);function og({order:e,payBy:t}){let[n,r]=O.useState(!1),i=e.payments.findLast(({qrImage:e})=>e);return A.jsxs(A.Fragment,{children:[A.jsx(ng,{amount:e.total,payBy:t}),i&&!n?A.jsxs(A.Fragment,{children:[A.jsx(rg,{payment:i}),A.jsx(`button`,{type:`button`,className:`button`,onClick:()=>r(!0),children:g(`Pay another way`,`换一种付款方式`)})]}):A.jsx(M,{submit:g(`Pay ${y(e.total)}`,`支付 ${y(e.total)}`),onSubmit:async function(t){let{paymentStart:n}=await k(ag,{input:{orderId:e.id,...tg(t,location.pathname)}});n?.payment?.payUrl?location.assign(n.payment.payUrl):r(!1)},children:A.jsx(eg,{due:e.total})})]})}function sg({order:e}){let t=e.status!==`CLOSED`,n=e.closeReason===`TIMEOUT`?g(`The time to pay ran out.`,`订单超时未付款。`):g(`It was cancelled.`,`订单已取消。`);return A.jsxs(ig,{paid:t,title:t?g(`Paid`,`支付成功`):g(`Order closed`,`订单已关闭`),children:[A.jsx(`p`,{className:`muted`,children:t?g(`Thank you. We have received ${y(e.total)}.`,`感谢惠顾，已收到 ${y(e.total)}。`):n}),A.jsxs(`small`,{children:[g(`Order number`,`订单号`),` `,e.number]}),A.jsx(f,{className:`button primary`,to:`/`,children:g(`Keep shopping`,`继续逛逛`)})]})}var cg=D(`
  mutation TopUpRefresh($id: ID!) {
    paymentRefresh(id: $id) { payment { ...Scannable status payBy payUrl returnCause amount { amount currency } credit { amount currency } } }
  }
`),lg=D(`mutation TopUpCancel($id: ID!) { walletTopUpCancel(id: $id) { userErrors { code field message } } }`),ug=D(`query TopUpCoupons { myCoupons(status: UNUSED, first: 100) { nodes { id coupon { ...CouponTerms } } } }`),dg=D(`
  mutation TopUp($input: WalletTopUpInput!) { walletTopUp(input: $input) { payment { id payUrl } userErrors { code field message } } }
`);function e_(){let e=s(),t=dn(),n=v(ug).data?.myCoupons?.nodes.filter(({coupon:e})=>e.usableOn!==`ORDERS`)??[];return A.jsxs(M,{submit:g(`Continue`,`去付款`),onSubmit:async function(n){let r=(await k(dg,{input:{idempotencyKey:t,amount:n(`amount`),userCouponId:n(`userCouponId`)||null,...tg(n,`/wallet`)}})).walletTopUp?.payment;await e(`/wallet/top-ups/${r?.id}`),r?.payUrl&&location.assign(r.payUrl)},children:[A.jsx(N,{name:`amount`,label:g(`Amount`,`充值金额`),hint:g(`Credit cannot be withdrawn.`,`余额不可提现。`),inputMode:`decimal`,pattern:`\\d+(\\.\\d{1,2})?`,defaultValue:`100`,required:!0}),A.jsx(eg,{}),n.length>0&&A.jsxs(P,{name:`userCouponId`,label:g(`Coupon`,`优惠券`),children:[A.jsx(F,{name:`userCouponId`,value:``,defaultChecked:!0,children:g(`No coupon`,`不使用优惠券`)}),n.map(({id:e,coupon:t})=>A.jsxs(F,{name:`userCouponId`,value:e,children:[t.title,A.jsx(`small`,{children:rd(t)})]},e))]})]})}var t_=D(`
  query Wallet {
    paymentMethods
    me { walletBalance { amount currency } walletTopUps { nodes { id status amount { amount currency } } } }
  }
`),n_=D(`
  query WalletHistory($after: String) {
    me {
      walletHistory(after: $after) {
        nodes { kind createdAt amount { amount currency } balance { amount currency } order { id } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
`),r_={TOP_UP:g(`Top-up`,`充值`),PURCHASE:g(`Purchase`,`消费`),REFUND:g(`Refund`,`退款`)},i_=D(`query CheckInMonth($month: String) { checkIns(month: $month) { days } }`),a_=g(`Mon Tue Wed Thu Fri Sat Sun`,`一 二 三 四 五 六 日`).split(` `);function o_({today:e}){let[t,n]=O.useState(0),r=new Date(e),i=e=>new Date(Date.UTC(r.getUTCFullYear(),r.getUTCMonth()-t,e)),a=i(1),o=a.toISOString().slice(0,7),s=Array.from({length:31},(e,t)=>i(t+1).toISOString().slice(0,10)).filter(e=>e.startsWith(o));return A.jsxs(`div`,{className:`card stack`,children:[A.jsxs(`header`,{className:`row spread`,children:[A.jsx(`button`,{type:`button`,className:`icon-button`,"aria-label":g(`Previous month`,`上个月`),onClick:()=>n(t+1),children:A.jsx(j,{name:`previous`})}),A.jsx(`h2`,{"aria-live":`polite`,children:a.toLocaleDateString(u,{year:`numeric`,month:`long`,timeZone:`UTC`})}),A.jsx(`button`,{type:`button`,className:`icon-button`,"aria-label":g(`Next month`,`下个月`),"aria-disabled":t===0,onClick:()=>n(Math.max(0,t-1)),children:A.jsx(j,{name:`next`})})]}),A.jsx(`div`,{className:`calendar`,"aria-hidden":`true`,children:a_.map(e=>A.jsx(`small`,{children:e},e))}),A.jsx(Y,{query:v(i_,{month:o}),children:({checkIns:t})=>A.jsx(`ol`,{className:`calendar`,children:s.map((n,r)=>{let i=t?.days.includes(n);return A.jsxs(`li`,{className:i?`done`:void 0,"aria-current":n===e&&`date`,style:r===0?{gridColumnStart:a.getUTCDay()||7}:void 0,children:[r+1,i&&A.jsx(`span`,{className:`unseen`,children:g(`, checked in`,`，已签到`)})]},n)})})})]})}var s_=D(`
  query PointsHistory($after: String) {
    me { pointsHistory(after: $after) { nodes { kind amount createdAt } pageInfo { hasNextPage endCursor } } }
  }
`),c_={CHECK_IN:g(`Check-in`,`签到`),STREAK_BONUS:g(`Streak bonus`,`连签奖励`),REFERRAL:g(`Invited a friend`,`邀请好友`),ORDER_REWARD:g(`Order completed`,`订单奖励`),REFUND:g(`Refund`,`退款扣回`),COUPON_PURCHASE:g(`Coupon`,`兑换优惠券`)};function l_(){return A.jsx(X,{query:s_,variables:{},connection:e=>e.me?.pointsHistory,empty:A.jsx(K,{icon:`calendar`,text:g(`Check in to earn your first points.`,`签到即可获得积分。`)}),children:e=>A.jsx(`ul`,{className:`card list`,children:e.map(({kind:e,amount:t,createdAt:n},r)=>A.jsxs(`li`,{className:`row spread`,children:[A.jsxs(`div`,{children:[c_[e],A.jsx(`small`,{children:C(n)})]}),A.jsxs(`b`,{children:[t>0&&`+`,t]})]},r))})})}var u_=D(`
  query Streak {
    me { points }
    shop { now timeZone }
    checkIns { streak checkedInToday }
    pointRules { checkIn streakBonuses { day points } }
  }
`),d_=D(`mutation CheckIn { checkIn { pointsAwarded userErrors { code field message } } }`),e1=D(`
  query Coupons($after: String, $forPoints: Boolean!) {
    coupons(after: $after, forPoints: $forPoints) { nodes { ...CouponTerms } pageInfo { hasNextPage endCursor } }
  }
`),t1=D(`
  query MyCoupons($after: String, $status: UserCouponStatus) {
    myCoupons(after: $after, status: $status) { nodes { id expiresAt coupon { ...CouponTerms } } pageInfo { hasNextPage endCursor } }
  }
`),n1=A.jsx(K,{icon:`ticket`,text:g(`No coupons here.`,`暂无优惠券。`)});function r1({status:e}){let t=Q();return Z()===null?A.jsx(i,{to:t,replace:!0}):A.jsx(X,{query:t1,variables:{status:e},connection:e=>e.myCoupons,empty:n1,children:t=>A.jsx(`ul`,{className:`halves`,children:t.map(({id:t,coupon:n,expiresAt:r})=>{let i=n.category?`/items?category=${n.category.id}`:`/items`;return A.jsx(id,{coupon:n,spent:e!==`UNUSED`,note:g(`Until ${S(r)}`,`有效期至 ${S(r)}`),children:e===`UNUSED`&&A.jsx(f,{className:`button`,to:n.usableOn===`TOP_UPS`?`/wallet`:i,children:g(`Use`,`去使用`)})},t)})})})}var i1=D(`query FlashSale($id: ID!) { flashSale(id: $id) { ...FlashSaleCard } shop { shippingFee { amount currency } } }`),a1=D(`
  mutation FlashSaleOrder($input: FlashSaleOrderInput!) { flashSaleOrder(input: $input) { order { id } userErrors { code field message } } }
`);function o1({sale:e}){let t=s(),n=dn(),r=op(e),[i,a]=O.useState(1);return A.jsxs(M,{onSubmit:async function(r){let{flashSaleOrder:a}=await k(a1,{input:{idempotencyKey:n,flashSaleId:e.id,addressId:td(r),quantity:i}});await t(`/orders/${a?.order?.id}/pay`)},children:[A.jsx(ed,{}),e.perUserLimit>1&&A.jsx(P,{name:`quantity`,label:g(`How many`,`购买数量`),className:`row`,children:A.jsx(so,{value:i,max:e.perUserLimit,onChange:a})}),A.jsx(ar,{disabled:r!==`open`,children:{coming:g(`Not open yet`,`即将开始`),open:g(`Order now`,`立即抢购`),soldOut:g(`Sold out`,`已抢光`),over:g(`Ended`,`已结束`)}[r]})]})}var s1=D(`
  query FlashSales($after: String) { flashSales(after: $after) { nodes { ...FlashSaleCard } pageInfo { hasNextPage endCursor } } }
`),c1=D(`query ReferralCode { me { referralCode } pointRules { referral } }`),l1=D(`
  query Referrals($after: String) { myReferrals(after: $after) { nodes { username createdAt } pageInfo { hasNextPage endCursor } } }
`),u1=[{Component:function(){let{pathname:e}=oe(),t=function(){let e=Z(),t=ts(),n=x(),r=I(),i=a({queryKey:[`merge`,e?.id,t],enabled:!!e&&t.length>0,gcTime:0,queryFn:async()=>{let{cartMerge:e}=await k(os,{lines:t});return e?.warnings.length&&r(g(`Some goods could not be kept in your cart.`,`部分商品未能加入购物车。`),`error`),await n.invalidateQueries({queryKey:[rs.toString()]}),ns(()=>[]),!0}});return O.useEffect(()=>{i.error&&r(i.error.message,`error`)},[i.error,r]),i.isLoading&&i.errorUpdateCount===0}(),n=O.useRef(null),r=O.useRef(e);return O.useEffect(()=>{r.current!==e&&n.current?.focus({preventScroll:!0}),r.current=e},[e]),A.jsxs(A.Fragment,{children:[A.jsx(`button`,{type:`button`,className:`button skip`,onClick:()=>n.current?.focus(),children:g(`Skip to content`,`跳到正文`)}),A.jsx(nm,{}),A.jsx(tm,{}),A.jsx(`main`,{ref:n,tabIndex:-1,children:t?A.jsx(ei,{}):A.jsx(re,{},e)}),A.jsx(rm,{}),A.jsx(o,{})]})},ErrorBoundary:function(){return A.jsx(K,{icon:`alert`,text:g(`This page could not be shown.`,`页面无法显示。`),children:A.jsx(`a`,{className:`button primary`,href:`/`,children:g(`Back to the shop`,`返回首页`)})})},children:[{index:!0,Component:function(){return A.jsxs(`div`,{className:`page wide`,children:[A.jsx(V,{}),A.jsx(`h1`,{className:`unseen`,children:B()?.name}),A.jsx(Y,{query:v(dp),children:({home:e})=>{if(!e)return null;let t=e.recommendedGuide,n=[...t?[t]:[],...e.hotArticles.filter(({id:e})=>e!==t?.id)].slice(0,3);return A.jsxs(A.Fragment,{children:[e.banners.length>0&&A.jsx(up,{banners:e.banners}),A.jsx(em,{}),e.flashSales.length>0&&A.jsx(U,{title:g(`Flash sales`,`限时秒杀`),all:`/sales`,children:A.jsx(cp,{sales:e.flashSales})}),A.jsxs(U,{title:g(`Popular now`,`人气好物`),all:`/items`,children:[A.jsx(`nav`,{className:`chips`,"aria-label":g(`Categories`,`分类`),children:e.categories.map(({id:e,name:t})=>A.jsx(f,{to:`/items?category=${e}`,children:t},e))}),e.hotItems.length>0?A.jsx(ac,{items:e.hotItems}):A.jsx(K,{text:g(`The shelves are being filled. Come back soon.`,`商品正在上架，敬请期待。`)})]}),e.coupons.length>0&&A.jsx(U,{title:g(`Coupons`,`领券中心`),all:`/coupons`,children:A.jsx(np,{coupons:e.coupons})}),n.length>0&&A.jsx(U,{title:g(`From the journal`,`精选文章`),all:`/articles`,children:A.jsx(tl,{articles:n})})]})}})]})}},{path:`items`,Component:function(){let[e,t]=p(),n={categoryId:e.get(`category`),search:e.get(`search`)?.trim()||null,inStock:e.has(`inStock`)||null},r=dc.find(([t])=>t===e.get(`sort`))?.[0]??`RELEVANCE`,i=v(lc,n).data?.categoryCounts??[],a=v(uc,{id:n.categoryId??``},{enabled:!!n.categoryId}).data?.category;function o(t,n){let r=new URLSearchParams(e);return n?r.set(t,n):r.delete(t),r}let s=e=>`/items?${o(`category`,e)}`,c=n.search?g(`Results for “${n.search}”`,`“${n.search}”的搜索结果`):a?.name??g(`All goods`,`全部商品`),l=A.jsx(K,{icon:`search`,text:g(`Nothing matches.`,`没有找到相关商品。`),children:e.size>0&&A.jsx(f,{className:`button`,to:`/items`,children:g(`Show everything`,`查看全部商品`)})});return A.jsxs(H,{title:c,width:`wide`,children:[a&&A.jsx(sc,{categories:[...a.ancestors,a],pathTo:s}),A.jsxs(`div`,{className:`row spread`,children:[A.jsx(`nav`,{className:`chips`,"aria-label":g(`Categories`,`分类`),children:i.map(({category:{id:e,name:t},count:n})=>A.jsxs(f,{to:s(e),children:[t,` `,A.jsx(`small`,{children:n})]},e))}),A.jsxs(`div`,{className:`row`,children:[A.jsx(`select`,{"aria-label":g(`Sort by`,`排序`),value:r,onChange:e=>t(o(`sort`,e.target.value)),children:dc.map(([e,t])=>A.jsx(`option`,{value:e,children:t},e))}),A.jsxs(`label`,{className:`row tight`,children:[A.jsx(`input`,{type:`checkbox`,checked:!!n.inStock,onChange:e=>t(o(`inStock`,e.target.checked?`1`:void 0))}),g(`In stock`,`仅看有货`)]})]})]}),A.jsx(X,{query:cc,variables:{...n,sort:r},connection:e=>e.items,empty:l,children:e=>A.jsx(ac,{items:e})})]})}},{path:`items/:id`,Component:function(){return A.jsx(Y,{query:v(uu,{id:W()}),children:({item:e,articles:t})=>{if(!e)return A.jsx(J,{});let n=e.engagement?.rating;return A.jsxs(`div`,{className:`page wide`,children:[A.jsx(V,{children:e.title}),A.jsx(sc,{categories:e.category?[...e.category.ancestors,e.category]:[]}),A.jsxs(`div`,{className:`showcase`,children:[A.jsx(du,{images:e.images,title:e.title}),A.jsxs(`div`,{className:`stack`,children:[A.jsxs(`div`,{className:`stack tight`,children:[A.jsx(`h1`,{children:e.title}),A.jsx(`p`,{className:`muted`,children:e.sellingPoint}),n&&A.jsxs(`p`,{className:`row tight`,children:[A.jsx(il,{rating:n.average}),A.jsxs(`small`,{children:[n.average.toFixed(1),` (`,n.count,`)`]})]})]}),A.jsx(cu,{variants:e.variants}),A.jsx(ou,{subjectId:e.id,counts:e.engagement}),A.jsx(su,{html:e.description})]})]}),A.jsx(cl,{subjectId:e.id,rated:!0}),t&&t.nodes.length>0&&A.jsx(U,{title:g(`Read about it`,`相关文章`),children:A.jsx(tl,{articles:t.nodes})})]})}})}},{path:`articles`,Component:function(){let[e,t]=G({ALL:g(`All`,`全部`),GUIDE:g(`Guides`,`指南`),NOTE:g(`Customers’ notes`,`顾客笔记`)}),n=A.jsx(K,{icon:`book`,text:g(`Nothing has been published yet.`,`暂无文章。`)});return A.jsxs(H,{title:g(`Journal`,`发现`),width:`wide`,action:A.jsx(f,{className:`button`,to:`/me/notes`,children:g(`My notes`,`我的笔记`)}),children:[t,A.jsx(X,{query:tf,variables:{kind:e===`ALL`?null:e},connection:e=>e.articles,empty:n,children:e=>A.jsx(tl,{articles:e})})]})}},{path:`articles/:id`,Component:function(){return A.jsx(Y,{query:v(ef,{id:W()}),children:({article:e})=>{if(!e)return A.jsx(J,{});let t=e.status===`PUBLISHED`;return A.jsxs(H,{title:e.title,children:[A.jsx(`small`,{children:el(e)}),!t&&A.jsx(`p`,{className:`notice`,children:g(`This is not published, so other customers cannot see it.`,`尚未发布，其他顾客看不到这篇文章。`)}),e.coverUrl&&A.jsx(`div`,{className:`cover`,children:A.jsx($,{src:e.coverUrl})}),A.jsx(su,{html:e.body}),t&&A.jsx(ou,{subjectId:e.id,counts:e.engagement}),e.items.length>0&&A.jsx(U,{title:g(`In this article`,`文中好物`),children:A.jsx(ac,{items:e.items})}),t&&A.jsx(cl,{subjectId:e.id})]})}})}},{path:`coupons`,Component:function(){let[e,t]=G({FREE:g(`To claim`,`可领取`),POINTS:g(`For points`,`积分兑换`),UNUSED:g(`Mine`,`我的券`),USED:g(`Used`,`已使用`),EXPIRED:g(`Expired`,`已过期`)});return A.jsxs(H,{title:g(`Coupon centre`,`领券中心`),width:`wide`,children:[t,e===`FREE`||e===`POINTS`?A.jsx(X,{query:e1,variables:{forPoints:e===`POINTS`},connection:e=>e.coupons,empty:n1,children:e=>A.jsx(np,{coupons:e})}):A.jsx(r1,{status:e})]})}},{path:`sales`,Component:function(){let e=A.jsx(K,{icon:`bolt`,text:g(`No flash sale is on or planned.`,`暂无秒杀活动。`),children:A.jsx(q,{})});return A.jsx(H,{title:g(`Flash sales`,`限时秒杀`),width:`wide`,children:A.jsx(X,{query:s1,variables:{},connection:e=>e.flashSales,empty:e,children:e=>A.jsx(cp,{sales:e})})})}},{path:`sales/:id`,Component:function(){let e=Z(),t=Q();return A.jsx(Y,{query:v(i1,{id:W()},{refetchInterval:1e4}),children:({flashSale:n,shop:r})=>{if(!n)return A.jsx(J,{});let{item:i,options:a}=n.variant,o=y(r.shippingFee);return A.jsxs(`div`,{className:`page wide`,children:[A.jsx(V,{children:i.title}),A.jsxs(`div`,{className:`showcase`,children:[A.jsx(`div`,{className:`gallery`,children:A.jsx($,{src:i.image?.thumbnailUrl,alt:i.title})}),A.jsxs(`div`,{className:`stack`,children:[A.jsx(`p`,{children:A.jsx(`span`,{className:`tag red`,children:g(`Flash sale`,`限时秒杀`)})}),A.jsxs(`h1`,{children:[i.title,` `,w(a)]}),A.jsx(sp,{sale:n,large:!0}),A.jsxs(`small`,{children:[g(`At most ${n.perUserLimit} for each customer. Coupons do not apply.`,`每人限购 ${n.perUserLimit} 件，不可使用优惠券。`),Number(r.shippingFee.amount)>0&&g(` Shipping is up to ${o}.`,`运费最多 ${o}。`)]}),e&&A.jsx(o1,{sale:n}),e===null&&A.jsx(f,{className:`button primary`,to:t,children:g(`Sign in to buy`,`登录后抢购`)}),A.jsx(f,{className:`link`,to:`/items/${i.id}`,children:g(`About this item`,`查看商品详情`)})]})]})]})}})}},{path:`cart`,Component:function(){let e=Z(),t=ts(),n=e===null&&t.length===0,r=v(ec,{lines:e?null:t},{enabled:e!==void 0&&!n,placeholderData:e=>e?.quote?.lines.length?e:void 0});return A.jsx(H,{title:g(`Cart`,`购物车`),width:`wide`,children:n?A.jsx(tc,{}):A.jsx(Y,{query:r,children:({quote:e})=>{if(!e||e.lines.length+e.warnings.length===0)return A.jsx(tc,{});let t=e.warnings.filter(({code:e})=>e===`OFF_SALE`);return A.jsxs(`div`,{className:`with-aside`,children:[A.jsxs(`ul`,{className:`card list`,children:[e.lines.map(t=>A.jsx(rc,{line:t,warnings:e.warnings.filter(({variantId:e})=>e===t.variant.id)},t.variant.id)),t.map(e=>A.jsx(ic,{warning:e},e.variantId))]}),A.jsxs(`aside`,{className:`card stack`,children:[A.jsx(oo,{of:e}),e.warnings.some(ds)?A.jsx(`p`,{className:`notice error`,children:g(`Change or remove the marked goods to go on.`,`请先调整或移除标出的商品。`)}):A.jsx(f,{className:`button primary`,to:`/checkout`,children:g(`Check out`,`去结算`)}),A.jsx(`small`,{children:g(`Your best coupon is applied at checkout.`,`结算时将自动使用最优惠的券。`)})]})]})}})})}},{path:`sign-in`,Component:function(){let{search:e}=oe(),t=B(),n=x();return A.jsxs(la,{title:g(`Sign in`,`登录`),children:[t?.demo&&A.jsx(`p`,{className:`notice`,children:g(`Try “customer” with the password “pailou-demo”.`,`可使用账号 customer、密码 pailou-demo 体验。`)}),A.jsxs(M,{submit:g(`Sign in`,`登录`),onSubmit:async function(e){await k(sa,{input:{login:e(`login`),password:e(`password`)}}),n.removeQueries({type:`inactive`})},children:[A.jsx(N,{name:`login`,label:g(`Username, email or phone`,`用户名、邮箱或手机号`),autoComplete:`username`,autoCapitalize:`none`,required:!0}),A.jsx(N,{name:`password`,label:g(`Password`,`密码`),type:`password`,autoComplete:`current-password`,required:!0})]}),A.jsxs(`p`,{className:`row spread`,children:[A.jsx(f,{className:`link`,to:`/register${e}`,children:g(`Create an account`,`注册新账号`)}),t?.sendsMail&&A.jsx(`a`,{className:`link`,href:`/account/forgot-password?ui_locales=${u}`,children:g(`Forgot your password?`,`忘记密码？`)})]})]})}},{path:`register`,Component:function(){let[e]=p(),t=x();return A.jsxs(la,{title:g(`Create an account`,`注册`),children:[A.jsxs(M,{submit:g(`Create account`,`注册`),onSubmit:async function(e){await k(ca,{input:{username:e(`username`),password:e(`password`),email:e(`email`)||null,referralCode:e(`referralCode`)||null}}),t.removeQueries({type:`inactive`})},children:[A.jsx(N,{name:`username`,label:g(`Username`,`用户名`),autoComplete:`username`,autoCapitalize:`none`,required:!0}),A.jsx(N,{name:`password`,label:g(`Password`,`密码`),hint:g(`At least 10 characters.`,`至少 10 个字符。`),type:`password`,autoComplete:`new-password`,required:!0}),A.jsx(N,{name:`email`,label:g(`Email (optional)`,`邮箱（选填）`),type:`email`,autoComplete:`email`}),A.jsx(N,{name:`referralCode`,label:g(`Referral code (optional)`,`邀请码（选填）`),defaultValue:e.get(`ref`)??``})]}),A.jsx(f,{className:`link`,to:`/sign-in?${e}`,children:g(`I already have an account`,`已有账号，去登录`)})]})}},{Component:function(){let e=Q();return A.jsx(Y,{query:v(oa),children:({me:t})=>t?A.jsx(re,{},t.id):A.jsx(i,{to:e,replace:!0})})},children:[{path:`checkout`,Component:function(){let[e]=p(),t=e.get(`variant`),n=t?[{variantId:t,quantity:Number(e.get(`quantity`)??1)}]:null;return A.jsxs(H,{title:g(`Checkout`,`确认订单`),width:`wide`,children:[A.jsx(sd,{}),A.jsx(Y,{query:v(cd,{lines:n},{gcTime:0}),children:({quote:e})=>e&&e.lines.length+e.warnings.length>0?A.jsx(dd,{lines:n,offers:e}):A.jsx(tc,{})})]})}},{path:`orders`,Component:function(){let[e,t]=G({ALL:g(`All`,`全部`),...um}),n=A.jsx(K,{icon:`parcel`,text:g(`No orders here.`,`暂无相关订单。`),children:A.jsx(q,{})});return A.jsxs(H,{title:g(`Orders`,`我的订单`),children:[t,A.jsx(X,{query:lh,variables:{status:e===`ALL`?null:e},connection:e=>e.orders,empty:n,children:e=>e.map(e=>A.jsxs(`article`,{className:`card stack`,"aria-label":e.number,children:[A.jsxs(`header`,{className:`row spread`,children:[A.jsx(`small`,{children:C(e.createdAt)}),A.jsx(eh,{status:e.status})]}),A.jsx(ao,{lines:e.lines,className:`stack tight`}),A.jsxs(`footer`,{className:`row`,children:[A.jsxs(`span`,{className:`grow`,children:[g(`Total`,`合计`),` `,A.jsx(`b`,{children:y(e.total)})]}),A.jsx(f,{className:`button`,to:`/orders/${e.id}`,children:g(`Details`,`订单详情`)}),e.status===`PENDING_PAYMENT`&&A.jsx(f,{className:`button primary`,to:`/orders/${e.id}/pay`,children:g(`Pay`,`去付款`)})]})]},e.id))})]})}},{path:`orders/:id`,Component:function(){return A.jsx(Y,{query:ah(W()),children:({order:e})=>e?A.jsx(H,{title:g(`Order details`,`订单详情`),width:`wide`,action:A.jsx(eh,{status:e.status}),children:A.jsxs(`div`,{className:`with-aside`,children:[A.jsxs(`div`,{className:`stack`,children:[A.jsxs(`div`,{className:`card stack`,children:[A.jsxs(`div`,{children:[A.jsx(`small`,{children:g(`Order number`,`订单号`)}),e.number]}),A.jsxs(`div`,{children:[A.jsx(`small`,{children:g(`Deliver to`,`收货地址`)}),e.address.recipient,` `,e.address.phone,A.jsx(`br`,{}),rt(e.address)]}),e.shipment&&A.jsxs(`div`,{children:[A.jsx(`small`,{children:g(`Parcel`,`物流`)}),e.shipment.carrier,` `,e.shipment.trackingNumber]})]}),A.jsx(ao,{lines:e.lines}),A.jsx(sm,{order:e})]}),A.jsxs(`aside`,{className:`stack`,children:[A.jsxs(`div`,{className:`card stack`,children:[A.jsx(oo,{of:e}),A.jsx(ch,{order:e})]}),A.jsx(nh,{events:e.timeline})]})]})}):A.jsx(J,{})})}},{path:`orders/:id/pay`,Component:function(){return A.jsx(Y,{query:ah(W()),children:({order:e})=>e?A.jsx(H,{title:g(`Payment`,`收银台`),width:`slim`,action:A.jsx(f,{className:`link`,to:`/orders/${e.id}`,children:g(`View order`,`查看订单`)}),children:A.jsx(`div`,{className:`card stack`,children:e.payBy?A.jsx(og,{order:e,payBy:e.payBy}):A.jsx(sg,{order:e})})}):A.jsx(J,{})})}},{path:`wallet`,Component:function(){return A.jsxs(H,{title:g(`Wallet`,`钱包`),children:[A.jsx(Y,{query:v(t_),children:({me:e,paymentMethods:t})=>e?.walletBalance&&A.jsxs(A.Fragment,{children:[A.jsxs(`div`,{className:`panel row spread`,children:[A.jsxs(`div`,{children:[A.jsx(`small`,{children:g(`Balance`,`余额`)}),A.jsx(`b`,{className:`figure`,children:y(e.walletBalance)})]}),t.some(e=>e!==`WALLET`)&&A.jsx(R,{label:g(`Top up`,`充值`),children:()=>A.jsx(e_,{})})]}),e.walletTopUps?.nodes.filter(({status:e})=>e===`PENDING`).map(({id:e,amount:t})=>A.jsxs(`p`,{className:`notice row spread`,children:[g(`A top-up of ${y(t)} awaits payment.`,`有一笔 ${y(t)} 的充值待付款。`),A.jsx(f,{className:`link`,to:`/wallet/top-ups/${e}`,children:g(`Pay`,`去付款`)})]},e))]})}),A.jsx(U,{title:g(`History`,`收支明细`),children:A.jsx(X,{query:n_,variables:{},connection:e=>e.me?.walletHistory,empty:A.jsx(K,{icon:`wallet`,text:g(`Nothing has come in or gone out yet.`,`暂无收支记录。`)}),children:e=>A.jsx(`ul`,{className:`card list`,children:e.map(({kind:e,order:t,amount:n,balance:r,createdAt:i},a)=>A.jsxs(`li`,{className:`row spread`,children:[A.jsxs(`div`,{children:[t?A.jsx(f,{className:`link`,to:`/orders/${t.id}`,children:r_[e]}):r_[e],A.jsx(`small`,{children:C(i)})]}),A.jsxs(`div`,{className:`amount`,children:[A.jsxs(`b`,{children:[e!==`PURCHASE`&&`+`,y(n)]}),A.jsxs(`small`,{children:[g(`Balance`,`余额`),` `,y(r)]})]})]},a))})})})]})}},{path:`wallet/top-ups/:id`,Component:function(){let e=W(),t=v(cg,{id:e},{refetchInterval:({state:e})=>e.data?.paymentRefresh?.payment?.status===`PENDING`&&2e3});return A.jsx(Y,{query:t,children:({paymentRefresh:t})=>{let n=t?.payment;if(!n?.credit)return A.jsx(J,{});let r=n.status===`SUCCEEDED`&&!n.returnCause;return A.jsx(H,{title:g(`Top up`,`充值`),width:`slim`,children:A.jsx(`div`,{className:`card stack`,children:n.payBy?A.jsxs(A.Fragment,{children:[A.jsx(ng,{amount:n.amount,payBy:n.payBy}),A.jsx(rg,{payment:n}),n.payUrl&&A.jsx(`a`,{className:`button primary`,href:n.payUrl,children:g(`Continue to Alipay`,`前往支付宝`)}),A.jsx(L,{run:()=>k(lg,{id:e}),children:g(`Cancel top-up`,`取消充值`)})]}):A.jsxs(ig,{paid:r,title:r?g(`${y(n.credit)} added`,`${y(n.credit)} 已到账`):g(`Top-up closed`,`充值已关闭`),children:[n.returnCause&&A.jsx(`p`,{className:`muted`,children:g(`Your payment came too late, and goes back to you.`,`付款晚于截止时间，款项将原路退回。`)}),A.jsx(f,{className:`button primary`,to:`/wallet`,children:g(`Back to the wallet`,`返回钱包`)})]})})})}})}},{path:`check-in`,Component:function(){let e=I();async function t(){let t=T((await k(d_)).checkIn?.pointsAwarded??0);e(g(`You earned ${t}.`,`获得 ${t}。`))}return A.jsxs(H,{title:g(`Daily check-in`,`每日签到`),action:A.jsx(f,{className:`link`,to:`/coupons?tab=POINTS`,children:g(`Spend points`,`积分兑换`)}),children:[A.jsx(Y,{query:v(u_),children:({me:e,shop:n,checkIns:r,pointRules:i})=>r&&i&&A.jsxs(A.Fragment,{children:[A.jsxs(`div`,{className:`panel row spread`,children:[A.jsxs(`div`,{children:[A.jsx(`b`,{className:`figure`,children:T(e?.points??0)}),A.jsx(`small`,{children:g(`${r.streak}-day streak`,`已连续签到 ${r.streak} 天`)})]}),A.jsx(L,{disabled:r.checkedInToday,run:t,children:r.checkedInToday?g(`Checked in`,`今日已签到`):g(`Check in`,`签到`)})]}),A.jsxs(`p`,{className:`row tight`,children:[A.jsxs(`span`,{className:`tag`,children:[g(`Each day`,`每日`),` +`,i.checkIn]}),i.streakBonuses.map(e=>A.jsxs(`span`,{className:`tag red`,children:[g(`Day ${e.day}`,`连签 ${e.day} 天`),` +`,e.points]},e.day))]}),A.jsx(o_,{today:new Date(n.now).toLocaleDateString(`sv`,{timeZone:n.timeZone})})]})}),A.jsx(U,{title:g(`Points history`,`积分明细`),children:A.jsx(l_,{})})]})}},{path:`me`,Component:function(){return A.jsx(H,{title:g(`Account`,`我的`),action:A.jsx(L,{run:()=>k(ri).then(ai),children:g(`Sign out`,`退出登录`)}),children:A.jsx(Y,{query:v(ni),children:({me:e,myCoupons:t,orders:n})=>e&&A.jsxs(A.Fragment,{children:[A.jsxs(`div`,{className:`panel stack`,children:[A.jsxs(`div`,{children:[A.jsx(`h2`,{children:e.username}),e.createdAt&&A.jsx(`small`,{children:g(`Member since ${S(e.createdAt)}`,`${S(e.createdAt)}加入`)})]}),A.jsxs(`div`,{className:`figures`,children:[A.jsxs(f,{to:`/wallet`,children:[A.jsx(`b`,{children:e.walletBalance&&y(e.walletBalance)}),g(`Wallet`,`钱包`)]}),A.jsxs(f,{to:`/check-in`,children:[A.jsx(`b`,{children:e.points}),g(`Points`,`积分`)]}),A.jsxs(f,{to:`/coupons?tab=UNUSED`,children:[A.jsx(`b`,{children:t?.totalCount}),g(`Coupons`,`优惠券`)]}),A.jsxs(f,{to:`/orders?tab=PENDING_PAYMENT`,children:[A.jsx(`b`,{children:n?.totalCount}),g(`To pay`,`待付款`)]})]})]}),A.jsx(`ul`,{className:`card list menu`,children:ii.map(([e,t,n])=>A.jsx(`li`,{children:A.jsxs(f,{to:e,children:[A.jsx(j,{name:t}),A.jsx(`span`,{className:`grow`,children:n}),A.jsx(j,{name:`next`})]})},e))})]})})})}},{path:`me/addresses`,Component:function(){let e=A.jsx(R,{label:g(`Add an address`,`新增地址`),className:`button primary`,children:e=>A.jsx(li,{onSaved:e})});return A.jsx(H,{title:g(`Addresses`,`收货地址`),action:e,children:A.jsx(Y,{query:v(oi),children:({addresses:e})=>e?.length?A.jsx(`ul`,{className:`card list`,children:e.map(e=>A.jsx(ea,{address:e},e.id))}):A.jsx(K,{icon:`pin`,text:g(`You have no addresses yet.`,`还没有收货地址。`)})})})}},{path:`me/favorites`,Component:function(){let[e,t]=G({FAVORITES:g(`Favourites`,`收藏`),LIKES:g(`Likes`,`点赞`)}),n=A.jsx(K,{icon:`star`,text:g(`What you mark shows up here.`,`这里还没有内容。`),children:A.jsx(q,{})});return A.jsxs(H,{title:g(`Favourites and likes`,`收藏与点赞`),width:`wide`,children:[t,A.jsx(X,{query:e===`LIKES`?rf:nf,variables:{},connection:e=>e.kept,empty:n,children:e=>A.jsx(af,{kept:e})})]})}},{path:`me/notes`,Component:function(){let e=A.jsx(R,{className:`button primary`,label:g(`Write a note`,`写笔记`),children:e=>A.jsx(uf,{onSent:e})}),t=A.jsx(K,{icon:`pen`,text:g(`Tell other customers what you found.`,`把您的心得分享给其他顾客吧。`)});return A.jsx(H,{title:g(`My notes`,`我的笔记`),action:e,children:A.jsx(X,{query:of,variables:{},connection:e=>e.myNotes,empty:t,children:e=>A.jsx(`ul`,{className:`card list`,children:e.map(({id:e,...t})=>A.jsxs(`li`,{className:`row spread`,children:[A.jsxs(`div`,{className:`grow stack tight`,children:[A.jsx(f,{to:`/articles/${e}`,children:A.jsx(`strong`,{children:t.title})}),A.jsxs(`p`,{className:`row tight`,children:[A.jsx(`span`,{className:`tag ${t.status===`PUBLISHED`?``:`grey`}`,children:lf[t.status]}),A.jsx(`small`,{children:S(t.createdAt)})]}),t.reviewNote&&A.jsx(`small`,{children:t.reviewNote})]}),A.jsx(z,{className:`link`,label:g(`Delete`,`删除`),question:g(`Delete this note?`,`删除这篇笔记？`),run:()=>k(cf,{id:e})})]},e))})})})}},{path:`me/referrals`,Component:function(){let e=I();return A.jsxs(H,{title:g(`Invite friends`,`邀请好友`),children:[A.jsx(Y,{query:v(c1),children:({me:t,pointRules:n})=>{let r=`${location.origin}/register?ref=${t?.referralCode}`,i=n?.referral??0;return A.jsxs(`div`,{className:`panel stack`,children:[A.jsxs(`div`,{children:[A.jsx(`small`,{children:g(`Your code`,`我的邀请码`)}),A.jsx(`b`,{className:`figure`,children:t?.referralCode})]}),i>0&&A.jsx(`p`,{children:g(`You earn ${T(i)} for each friend who joins.`,`每邀请一位好友注册，可得 ${T(i)}。`)}),A.jsxs(`div`,{className:`row`,children:[A.jsx(`input`,{className:`grow`,readOnly:!0,value:r,"aria-label":g(`Your referral link`,`邀请链接`),onFocus:e=>e.target.select()}),A.jsx(L,{run:()=>dl(r).then(e),children:g(`Copy`,`复制`)})]})]})}}),A.jsx(U,{title:g(`Friends who joined`,`已邀请的好友`),children:A.jsx(X,{query:l1,variables:{},connection:e=>e.myReferrals,empty:A.jsx(K,{icon:`gift`,text:g(`Nobody has used your link yet.`,`还没有好友通过链接注册。`)}),children:e=>A.jsx(`ul`,{className:`card list`,children:e.map(({username:e,createdAt:t})=>A.jsxs(`li`,{className:`row spread`,children:[e,A.jsx(`small`,{children:S(t)})]},e))})})})]})}},{path:`me/devices`,Component:function(){return A.jsxs(H,{title:g(`Devices and partner sites`,`设备与授权`),children:[A.jsx(X,{query:ta,variables:{},connection:e=>e.devices,empty:null,children:e=>A.jsx(`ul`,{className:`card list`,children:e.map(({id:e,...t})=>A.jsxs(`li`,{className:`row spread`,children:[A.jsxs(`div`,{className:`grow`,children:[A.jsx(`strong`,{children:function(e){let t=t=>t.find(t=>e.includes(t));return[t([`Edg`,`Firefox`,`Chrome`,`Safari`])?.replace(`Edg`,`Edge`),t([`iPhone`,`iPad`,`Android`,`Windows`,`Mac`,`Linux`])].filter(Boolean).join(` · `)||e||g(`Unknown device`,`未知设备`)}(t.userAgent)}),A.jsxs(`small`,{children:[t.ipAddress,` · `,C(t.createdAt)]})]}),t.current?A.jsx(`span`,{className:`tag`,children:g(`This device`,`本机`)}):A.jsx(L,{run:()=>k(ra,{id:e}),children:g(`Sign out`,`退出`)})]},e))})}),A.jsx(`div`,{children:A.jsx(z,{label:g(`Sign out everywhere`,`退出所有设备`),question:g(`This signs out every device, this one included.`,`所有设备（包括本机）都将退出登录。`),run:()=>k(aa).then(ai)})}),A.jsx(U,{title:g(`Partner sites`,`已授权的网站`),children:A.jsx(X,{query:na,variables:{},connection:e=>e.ssoGrants,empty:A.jsx(K,{icon:`lock`,text:g(`No other site uses your account.`,`没有网站在使用您的账号。`)}),children:e=>A.jsx(`ul`,{className:`card list`,children:e.map(({id:e,...t})=>A.jsxs(`li`,{className:`row spread`,children:[A.jsxs(`div`,{className:`grow`,children:[A.jsx(`strong`,{children:t.clientName}),A.jsxs(`small`,{children:[t.scopes.join(`, `),` · `,C(t.lastUsedAt)]})]}),A.jsx(L,{run:()=>k(ia,{id:e}),children:g(`Remove access`,`取消授权`)})]},e))})})})]})}},{path:`me/settings`,Component:function(){let e=I(),t=B()?.sendsMail,n=g(`Not set`,`未设置`),r=g(`Leave it empty to remove it.`,`留空即可移除。`),i=()=>k(no).then(()=>e(g(`The link is on its way.`,`验证邮件已发送。`)));return A.jsx(H,{title:g(`Email, phone and password`,`账号与安全`),children:A.jsx(Y,{query:v(ua),children:({me:e})=>e&&A.jsxs(`ul`,{className:`card list`,children:[A.jsx(ro,{name:g(`Email`,`邮箱`),shown:A.jsxs(A.Fragment,{children:[e.email??n,` `,e.email&&t&&(e.emailVerified?A.jsx(`span`,{className:`tag`,children:g(`Verified`,`已验证`)}):A.jsx(L,{className:`link`,run:i,children:g(`Verify`,`去验证`)}))]}),save:(e,t)=>k(da,{currentPassword:e,email:t(`email`)||null}),children:A.jsx(N,{name:`email`,type:`email`,label:g(`New email`,`新邮箱`),hint:r,defaultValue:e.email??``})}),A.jsx(ro,{name:g(`Phone`,`手机号`),shown:e.phone??n,save:(e,t)=>k(eo,{currentPassword:e,phone:t(`phone`)||null}),children:A.jsx(N,{name:`phone`,type:`tel`,label:g(`New phone`,`新手机号`),hint:r,defaultValue:e.phone??``})}),A.jsx(ro,{name:g(`Password`,`密码`),shown:`••••••••••`,save:(e,t)=>k(to,{currentPassword:e,newPassword:t(`newPassword`)}),children:A.jsx(N,{name:`newPassword`,type:`password`,autoComplete:`new-password`,required:!0,label:g(`New password`,`新密码`),hint:g(`At least 10 characters. Your other devices are signed out.`,`至少 10 个字符。其他设备将退出登录。`)})})]})})})}}]},{path:`*`,Component:J}]}];document.documentElement.lang=u,le.createRoot(document.getElementById(`root`)).render(A.jsx(r,{client:new se({defaultOptions:{queries:{networkMode:`always`,retry:(e,t)=>e<2&&t instanceof tt&&[`NETWORK`,`UNAVAILABLE`].includes(t.code)},mutations:{networkMode:`always`}}}),children:A.jsx(function({children:e}){let[t,n]=O.useState(),r=O.useCallback((e,t)=>n({text:e,tone:t}),[]);return O.useEffect(()=>{let e=setTimeout(()=>n(void 0),t?.tone?7e3:3e3);return()=>clearTimeout(e)},[t]),A.jsxs(cr,{value:r,children:[e,A.jsx(`div`,{className:`toasts`,role:`status`,children:t&&A.jsx(`p`,{className:t.tone,children:t.text})})]})},{children:A.jsx(ie,{router:ee(u1)})})}));