import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{$ as t,A as o,B as n,C as i,Ct as a,D as r,Dt as s,E as c,Et as l,F as u,G,H as ee,I as te,J as ne,K as re,L as ie,M as ae,N as oe,O as se,P as ce,Q as le,R as ue,S as de,St as fe,T as pe,Tt as me,U as he,V as ge,W,X,Y,Z as _e,_ as lt,_t,a as rn,at as h,b as dn,bt as it,c as at,ct,d as pn,dt,et,f as _n,ft as g,g as on,gt as _,h as ft,ht,i as tn,it as v,j as cn,k as gt,l as hn,lt as y,m as en,mt,n as nn,nt,o as an,ot,p as sn,pt,q as ln,r as un,rt,s as fn,st,t as mn,tt,u as gn,ut,v as er,vt as tr,w as nr,wt as rr,x as ir,xt as ar,y as or,yt as sr,z as cr}from"./libraries-B5FfAtjK.js";(function(){let e=document.createElement(`link`).relList;if(e&&e.supports&&e.supports(`modulepreload`))return;for(let e of document.querySelectorAll(`link[rel="modulepreload"]`))t(e);new MutationObserver(e=>{for(let n of e)if(n.type===`childList`)for(let e of n.addedNodes)e.tagName===`LINK`&&e.rel===`modulepreload`&&t(e)}).observe(document,{childList:!0,subtree:!0});function t(e){var t;if(e.ep)return;e.ep=!0;let n=(t={},e.integrity&&(t.integrity=e.integrity),e.referrerPolicy&&(t.referrerPolicy=e.referrerPolicy),t.credentials=e.crossOrigin===`use-credentials`?`include`:e.crossOrigin===`anonymous`?`omit`:`same-origin`,t);fetch(e.href,n).catch(()=>{})}})();var lr=sr();ie();var ur=`pailou.language`,dr=(localStorage.getItem(ur)??navigator.language).startsWith(`zh`)?`zh`:`en`,fr=dr===`zh`?`zh-CN`:`en`;function b(e,t){return dr===`zh`?t:e}function pr(){localStorage.setItem(ur,dr===`zh`?`en`:`zh`),location.reload()}var mr=class extends Error{code;constructor(e,t){let n={NETWORK:b(`The shop cannot be reached. Check your connection and try again.`,`无法连接商店，请检查网络后重试。`),UNAUTHENTICATED:b(`Please sign in.`,`请先登录。`),FORBIDDEN:b(t,`您没有权限执行此操作。`),RATE_LIMITED:b(t,`操作过于频繁，请稍后再试。`),UNAVAILABLE:b(t,`服务暂时不可用，请稍后再试。`),INTERNAL:b(t,`服务器出错了。`)};super(n[e]??t),this.code=e}};function hr({data:e,errors:t}){let n=t?.[0];if(n)throw new mr(String(n.extensions?.code),n.message);if(!e)throw new mr(`NETWORK`,``);return e}async function x(e,t){return hr(await fetch(`/graphql`,{method:`POST`,headers:{"Content-Type":`application/json`,Accept:`application/json`},body:JSON.stringify({query:e.toString(),variables:t})}).then(e=>e.json()).catch(()=>({})))}function S(e,t,n){return ar({queryKey:[e.toString(),t],queryFn:()=>x(e,t),...n})}var C=class extends String{__apiType;value;__meta__;constructor(e,t){super(e),this.value=e,this.__meta__=t}toString(){return this.value}},gr=new C(`
    fragment Findings on ImportReport {
  created
  updated
  unchanged
  skipped
  newCategories
  errorCount
  warningCount
  errors {
    row
    column
    message
  }
  warnings {
    row
    column
    message
  }
  newItems {
    row
    sku
    title
  }
  changes {
    row
    sku
    field
    from
    to
  }
}
    `,{fragmentName:`Findings`}),_r=new C(`
    fragment VariantRow on Variant {
  id
  sku
  onSale
  options {
    name
    value
  }
  price {
    amount
  }
  compareAtPrice {
    amount
  }
  stock {
    tracked
    onHand
    held
  }
}
    `,{fragmentName:`VariantRow`}),ei=new C(`
    fragment WholeArticle on Article {
  id
  kind
  status
  title
  summary
  body
  coverUrl
  revision
  reviewNote
  items {
    id
    title
  }
}
    `,{fragmentName:`WholeArticle`}),ti=new C(`
    fragment BannerRow on Banner {
  id
  title
  imageUrl
  kind
  url
  position
  startsAt
  endsAt
  showing
  target {
    ... on Item {
      id
      title
    }
    ... on Article {
      id
      title
    }
    ... on Category {
      id
      title: name
    }
  }
}
    `,{fragmentName:`BannerRow`}),ni=new C(`
    fragment Refusal on UserError {
  code
  field
  message
}
    `,{fragmentName:`Refusal`}),ri=new C(`
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
    `,{fragmentName:`Paging`}),ii=new C(`
    fragment Person on User {
  id
  username
}
    `,{fragmentName:`Person`}),ai=new C(`
    fragment RefundRow on Refund {
  id
  status
  cause
  reason
  reply
  createdAt
  amount {
    amount
  }
  lines {
    quantity
    line {
      title
    }
  }
  order {
    id
    number
    shipment {
      carrier
    }
  }
}
    `,{fragmentName:`RefundRow`}),oi=new C(`
    fragment WholeOrder on Order {
  id
  number
  status
  payBy
  customer {
    ...Person
  }
  userCoupon {
    coupon {
      title
    }
  }
  address {
    recipient
    phone
    province
    city
    district
    street
  }
  subtotal {
    amount
  }
  discount {
    amount
  }
  shippingFee {
    amount
  }
  total {
    amount
  }
  refunded {
    amount
  }
  refundable {
    amount
  }
  lines {
    sku
    title
    options {
      name
      value
    }
    quantity
    refundedQuantity
    unitPrice {
      amount
    }
    total {
      amount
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
  timeline {
    kind
    note
    createdAt
    actor {
      username
    }
  }
  shipment {
    carrier
    trackingNumber
  }
  payments {
    id
    number
    gatewayNumber
    method
    status
    amount {
      amount
    }
  }
  refunds {
    ...RefundRow
  }
}
    fragment Person on User {
  id
  username
}
fragment RefundRow on Refund {
  id
  status
  cause
  reason
  reply
  createdAt
  amount {
    amount
  }
  lines {
    quantity
    line {
      title
    }
  }
  order {
    id
    number
    shipment {
      carrier
    }
  }
}`,{fragmentName:`WholeOrder`}),si=new C(`
    fragment CategoryPath on Category {
  id
  name
  ancestors {
    name
  }
}
    `,{fragmentName:`CategoryPath`}),ci=new C(`
    fragment CouponRow on Coupon {
  id
  title
  kind
  status
  revision
  percentOff
  quantity
  claimed
  validDays
  claimFrom
  claimUntil
  usableOn
  pointsPrice
  amount {
    amount
  }
  maxDiscount {
    amount
  }
  minSpend {
    amount
  }
  category {
    ...CategoryPath
  }
}
    fragment CategoryPath on Category {
  id
  name
  ancestors {
    name
  }
}`,{fragmentName:`CouponRow`}),li=new C(`
    fragment JobRow on Job {
  name
  description
  schedule
  defaultSchedule
  paused
  nextRunAt
  runs(first: 1) {
    nodes {
      status
    }
  }
}
    `,{fragmentName:`JobRow`}),ui=new C(`
    fragment PartnerRow on SsoClient {
  id
  clientId
  name
  confidential
  trusted
  disabled
  redirectUris
  postLogoutRedirectUris
  backchannelLogoutUri
  scopes
  exchangeAudiences
}
    `,{fragmentName:`PartnerRow`}),di=new C(`
    fragment WebhookRow on Webhook {
  id
  url
  description
  events
  paused
}
    `,{fragmentName:`WebhookRow`}),fi={"mutation CategoryCreate($input: CategoryCreateInput!) { categoryCreate(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation CategoryCreate($input: CategoryCreateInput!) {
  categoryCreate(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CategoryRename($id: ID!, $name: String!) { categoryRename(id: $id, name: $name) { userErrors { ...Refusal } } }":new C(`
    mutation CategoryRename($id: ID!, $name: String!) {
  categoryRename(id: $id, name: $name) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CategoryMove($id: ID!, $parentId: ID) { categoryMove(id: $id, parentId: $parentId) { userErrors { ...Refusal } } }":new C(`
    mutation CategoryMove($id: ID!, $parentId: ID) {
  categoryMove(id: $id, parentId: $parentId) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CategoryReorder($id: ID!, $position: Int!) { categoryMove(id: $id, position: $position) { userErrors { ...Refusal } } }":new C(`
    mutation CategoryReorder($id: ID!, $position: Int!) {
  categoryMove(id: $id, position: $position) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CategoryDelete($id: ID!) { categoryDelete(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation CategoryDelete($id: ID!) {
  categoryDelete(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"fragment Findings on ImportReport {\n  created updated unchanged skipped newCategories errorCount warningCount\n  errors { row column message } warnings { row column message } newItems { row sku title } changes { row sku field from to }\n}":gr,"query ImportDetail($id: ID!) { catalogImport(id: $id) { fileName dryRun status done total finishedAt report { ...Findings } } }":new C(`
    query ImportDetail($id: ID!) {
  catalogImport(id: $id) {
    fileName
    dryRun
    status
    done
    total
    finishedAt
    report {
      ...Findings
    }
  }
}
    fragment Findings on ImportReport {
  created
  updated
  unchanged
  skipped
  newCategories
  errorCount
  warningCount
  errors {
    row
    column
    message
  }
  warnings {
    row
    column
    message
  }
  newItems {
    row
    sku
    title
  }
  changes {
    row
    sku
    field
    from
    to
  }
}`),"query Imports($after: String) {\n  catalogImports(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { id fileName dryRun status total createdAt uploadedBy { username } } }\n}":new C(`
    query Imports($after: String) {
  catalogImports(first: 10, after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      fileName
      dryRun
      status
      total
      createdAt
      uploadedBy {
        username
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"query ItemDetail($id: ID!) {\n  item(id: $id) { title sellingPoint description onSale listed images { url } category { id } allVariants { ...VariantRow } }\n}":new C(`
    query ItemDetail($id: ID!) {
  item(id: $id) {
    title
    sellingPoint
    description
    onSale
    listed
    images {
      url
    }
    category {
      id
    }
    allVariants {
      ...VariantRow
    }
  }
}
    fragment VariantRow on Variant {
  id
  sku
  onSale
  options {
    name
    value
  }
  price {
    amount
  }
  compareAtPrice {
    amount
  }
  stock {
    tracked
    onHand
    held
  }
}`),"mutation ItemCreate($input: ItemCreateInput!) { itemCreate(input: $input) { item { id } userErrors { ...Refusal } } }":new C(`
    mutation ItemCreate($input: ItemCreateInput!) {
  itemCreate(input: $input) {
    item {
      id
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation ItemUpdate($id: ID!, $input: ItemUpdateInput!) { itemUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation ItemUpdate($id: ID!, $input: ItemUpdateInput!) {
  itemUpdate(id: $id, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation ItemDelete($id: ID!) { itemDelete(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation ItemDelete($id: ID!) {
  itemDelete(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query Items($after: String, $search: String, $categoryId: ID, $listed: Boolean, $inStock: Boolean) {\n  allItems(after: $after, search: $search, categoryId: $categoryId, listed: $listed, inStock: $inStock) {\n    totalCount pageInfo { ...Paging }\n    nodes { id title listed price { amount } image { thumbnailUrl } category { ...CategoryPath } allVariants { sku stock { tracked onHand held } } }\n  }\n}":new C(`
    query Items($after: String, $search: String, $categoryId: ID, $listed: Boolean, $inStock: Boolean) {
  allItems(
    after: $after
    search: $search
    categoryId: $categoryId
    listed: $listed
    inStock: $inStock
  ) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      title
      listed
      price {
        amount
      }
      image {
        thumbnailUrl
      }
      category {
        ...CategoryPath
      }
      allVariants {
        sku
        stock {
          tracked
          onHand
          held
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment CategoryPath on Category {
  id
  name
  ancestors {
    name
  }
}`),"mutation StockAdjust($id: ID!, $delta: Int!, $reason: String!) {\n  stockAdjust(variantId: $id, delta: $delta, reason: $reason) { userErrors { ...Refusal } }\n}":new C(`
    mutation StockAdjust($id: ID!, $delta: Int!, $reason: String!) {
  stockAdjust(variantId: $id, delta: $delta, reason: $reason) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation StockSet($id: ID!, $onHand: Int, $reason: String!) {\n  stockSet(variantId: $id, onHand: $onHand, reason: $reason) { userErrors { ...Refusal } }\n}":new C(`
    mutation StockSet($id: ID!, $onHand: Int, $reason: String!) {
  stockSet(variantId: $id, onHand: $onHand, reason: $reason) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query StockHistory($sku: String!, $after: String) {\n  variant(sku: $sku) {\n    stockHistory(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { delta onHandAfter reason createdAt actor { username } } }\n  }\n}":new C(`
    query StockHistory($sku: String!, $after: String) {
  variant(sku: $sku) {
    stockHistory(first: 10, after: $after) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        delta
        onHandAfter
        reason
        createdAt
        actor {
          username
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"fragment VariantRow on Variant { id sku onSale options { name value } price { amount } compareAtPrice { amount } stock { tracked onHand held } }":_r,"mutation VariantCreate($itemId: ID!, $input: VariantInput!) { variantCreate(itemId: $itemId, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation VariantCreate($itemId: ID!, $input: VariantInput!) {
  variantCreate(itemId: $itemId, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation VariantUpdate($id: ID!, $input: VariantUpdateInput!) { variantUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation VariantUpdate($id: ID!, $input: VariantUpdateInput!) {
  variantUpdate(id: $id, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation VariantDelete($id: ID!) { variantDelete(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation VariantDelete($id: ID!) {
  variantDelete(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query CategoryTree { allCategories { id name parent { id } } }":new C(`
    query CategoryTree {
  allCategories {
    id
    name
    parent {
      id
    }
  }
}
    `),"fragment WholeArticle on Article { id kind status title summary body coverUrl revision reviewNote items { id title } }":ei,"query ArticleDetail($id: ID!) { article(id: $id) { ...WholeArticle } }":new C(`
    query ArticleDetail($id: ID!) {
  article(id: $id) {
    ...WholeArticle
  }
}
    fragment WholeArticle on Article {
  id
  kind
  status
  title
  summary
  body
  coverUrl
  revision
  reviewNote
  items {
    id
    title
  }
}`),"mutation ArticleCreate($input: ArticleCreateInput!) { articleCreate(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation ArticleCreate($input: ArticleCreateInput!) {
  articleCreate(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation ArticleUpdate($id: ID!, $input: ArticleUpdateInput!) { articleUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation ArticleUpdate($id: ID!, $input: ArticleUpdateInput!) {
  articleUpdate(id: $id, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation ArticleReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {\n  articleReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }\n}":new C(`
    mutation ArticleReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {
  articleReview(id: $id, approve: $approve, note: $note, revision: $revision) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query Articles($after: String, $search: String, $kind: ArticleKind, $status: ArticleStatus) {\n  allArticles(after: $after, search: $search, kind: $kind, status: $status) {\n    totalCount pageInfo { ...Paging }\n    nodes { id kind status title summary coverUrl recommended updatedAt author { username } engagement { views } }\n  }\n}":new C(`
    query Articles($after: String, $search: String, $kind: ArticleKind, $status: ArticleStatus) {
  allArticles(after: $after, search: $search, kind: $kind, status: $status) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      kind
      status
      title
      summary
      coverUrl
      recommended
      updatedAt
      author {
        username
      }
      engagement {
        views
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"mutation ArticleRecommend($id: ID!, $recommended: Boolean!) {\n  articleRecommend(id: $id, recommended: $recommended) { userErrors { ...Refusal } }\n}":new C(`
    mutation ArticleRecommend($id: ID!, $recommended: Boolean!) {
  articleRecommend(id: $id, recommended: $recommended) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation ArticleDelete($id: ID!) { articleDelete(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation ArticleDelete($id: ID!) {
  articleDelete(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"fragment BannerRow on Banner {\n  id title imageUrl kind url position startsAt endsAt showing\n  target { ... on Item { id title } ... on Article { id title } ... on Category { id title: name } }\n}":ti,"query Banners($after: String) { allBanners(after: $after) { totalCount pageInfo { ...Paging } nodes { ...BannerRow } } }":new C(`
    query Banners($after: String) {
  allBanners(after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...BannerRow
    }
  }
}
    fragment BannerRow on Banner {
  id
  title
  imageUrl
  kind
  url
  position
  startsAt
  endsAt
  showing
  target {
    ... on Item {
      id
      title
    }
    ... on Article {
      id
      title
    }
    ... on Category {
      id
      title: name
    }
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"mutation BannerCreate($input: BannerCreateInput!) { bannerCreate(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation BannerCreate($input: BannerCreateInput!) {
  bannerCreate(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation BannerUpdate($id: ID!, $input: BannerUpdateInput!) { bannerUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation BannerUpdate($id: ID!, $input: BannerUpdateInput!) {
  bannerUpdate(id: $id, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation BannerDelete($id: ID!) { bannerDelete(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation BannerDelete($id: ID!) {
  bannerDelete(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query Comments($after: String, $status: CommentStatus) {\n  allComments(after: $after, status: $status) {\n    totalCount pageInfo { ...Paging }\n    nodes { id status body rating verifiedPurchase createdAt author { username } subject { id ... on Item { title } ... on Article { title } } }\n  }\n}":new C(`
    query Comments($after: String, $status: CommentStatus) {
  allComments(after: $after, status: $status) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      status
      body
      rating
      verifiedPurchase
      createdAt
      author {
        username
      }
      subject {
        id
        ... on Item {
          title
        }
        ... on Article {
          title
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"mutation CommentHide($id: ID!, $hidden: Boolean!) { commentHide(id: $id, hidden: $hidden) { userErrors { ...Refusal } } }":new C(`
    mutation CommentHide($id: ID!, $hidden: Boolean!) {
  commentHide(id: $id, hidden: $hidden) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CommentReply($input: CommentCreateInput!) { commentCreate(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation CommentReply($input: CommentCreateInput!) {
  commentCreate(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query CustomerDetail($id: ID!) {\n  user(id: $id) { ...Person email phone role disabled referralCode createdAt points walletBalance { amount } }\n}":new C(`
    query CustomerDetail($id: ID!) {
  user(id: $id) {
    ...Person
    email
    phone
    role
    disabled
    referralCode
    createdAt
    points
    walletBalance {
      amount
    }
  }
}
    fragment Person on User {
  id
  username
}`),"mutation UserRoleSet($id: ID!, $role: Role!) { userRoleSet(id: $id, role: $role) { userErrors { ...Refusal } } }":new C(`
    mutation UserRoleSet($id: ID!, $role: Role!) {
  userRoleSet(id: $id, role: $role) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation UserDisabledSet($id: ID!, $disabled: Boolean!) { userDisabledSet(id: $id, disabled: $disabled) { userErrors { ...Refusal } } }":new C(`
    mutation UserDisabledSet($id: ID!, $disabled: Boolean!) {
  userDisabledSet(id: $id, disabled: $disabled) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query Customers($after: String, $search: String, $role: Role) {\n  users(after: $after, search: $search, role: $role) {\n    totalCount pageInfo { ...Paging }\n    nodes { ...Person email phone role disabled createdAt points walletBalance { amount } }\n  }\n}":new C(`
    query Customers($after: String, $search: String, $role: Role) {
  users(after: $after, search: $search, role: $role) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...Person
      email
      phone
      role
      disabled
      createdAt
      points
      walletBalance {
        amount
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment Person on User {
  id
  username
}`),"query WalletHistory($id: ID!, $after: String) {\n  user(id: $id) {\n    walletHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount { amount } balance { amount } order { id number } } }\n  }\n}":new C(`
    query WalletHistory($id: ID!, $after: String) {
  user(id: $id) {
    walletHistory(after: $after) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        kind
        createdAt
        amount {
          amount
        }
        balance {
          amount
        }
        order {
          id
          number
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"query PointsHistory($id: ID!, $after: String) {\n  user(id: $id) { pointsHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount balance } } }\n}":new C(`
    query PointsHistory($id: ID!, $after: String) {
  user(id: $id) {
    pointsHistory(after: $after) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        kind
        createdAt
        amount
        balance
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"query Attention($isAdmin: Boolean!) {\n  toShip: allOrders(first: 1, filter: { status: PAID }) { totalCount }\n  requests: refunds(first: 1, status: REQUESTED) { totalCount }\n  allCoupons(first: 1, status: PENDING_REVIEW) { totalCount }\n  allArticles(first: 1, status: PENDING_REVIEW) { totalCount }\n  paymentExceptions(first: 1) { totalCount }\n  deadLetters(first: 1) { totalCount }\n  jobDays(days: 7) @include(if: $isAdmin) { failed }\n}":new C(`
    query Attention($isAdmin: Boolean!) {
  toShip: allOrders(first: 1, filter: {status: PAID}) {
    totalCount
  }
  requests: refunds(first: 1, status: REQUESTED) {
    totalCount
  }
  allCoupons(first: 1, status: PENDING_REVIEW) {
    totalCount
  }
  allArticles(first: 1, status: PENDING_REVIEW) {
    totalCount
  }
  paymentExceptions(first: 1) {
    totalCount
  }
  deadLetters(first: 1) {
    totalCount
  }
  jobDays(days: 7) @include(if: $isAdmin) {
    failed
  }
}
    `),"query Dashboard($days: Int!) {\n  salesDays(days: $days) { date orders sales { amount } refunded { amount } }\n  bestSellers(days: $days, first: 5) { units sales { amount } item { id title image { thumbnailUrl } } }\n  lowStock(first: 5) { id sku options { name value } stock { onHand held } item { id title image { thumbnailUrl } } }\n}":new C(`
    query Dashboard($days: Int!) {
  salesDays(days: $days) {
    date
    orders
    sales {
      amount
    }
    refunded {
      amount
    }
  }
  bestSellers(days: $days, first: 5) {
    units
    sales {
      amount
    }
    item {
      id
      title
      image {
        thumbnailUrl
      }
    }
  }
  lowStock(first: 5) {
    id
    sku
    options {
      name
      value
    }
    stock {
      onHand
      held
    }
    item {
      id
      title
      image {
        thumbnailUrl
      }
    }
  }
}
    `),"mutation SignOut { signOut { userErrors { ...Refusal } } }":new C(`
    mutation SignOut {
  signOut {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation SignIn($input: SignInInput!) { signIn(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation SignIn($input: SignInInput!) {
  signIn(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query Session { me { id username role } shop { currency timeZone demo } }":new C(`
    query Session {
  me {
    id
    username
    role
  }
  shop {
    currency
    timeZone
    demo
  }
}
    `),"fragment Refusal on UserError { code field message }":ni,"fragment Paging on PageInfo { hasNextPage endCursor }":ri,"fragment Person on User { id username }":ii,"fragment CategoryPath on Category { id name ancestors { name } }":si,"query PickItems($search: String) { allItems(search: $search) { nodes { id title } } }":new C(`
    query PickItems($search: String) {
  allItems(search: $search) {
    nodes {
      id
      title
    }
  }
}
    `),"query PickVariants($search: String) {\n  allItems(search: $search) { nodes { title allVariants { id sku options { name value } price { amount } } } }\n}":new C(`
    query PickVariants($search: String) {
  allItems(search: $search) {
    nodes {
      title
      allVariants {
        id
        sku
        options {
          name
          value
        }
        price {
          amount
        }
      }
    }
  }
}
    `),"query PickArticles($search: String) { allArticles(search: $search) { nodes { id title } } }":new C(`
    query PickArticles($search: String) {
  allArticles(search: $search) {
    nodes {
      id
      title
    }
  }
}
    `),"query PickUsers($search: String) { users(search: $search) { nodes { ...Person } } }":new C(`
    query PickUsers($search: String) {
  users(search: $search) {
    nodes {
      ...Person
    }
  }
}
    fragment Person on User {
  id
  username
}`),"mutation OrderShip($id: ID!, $carrier: String!, $trackingNumber: String!) {\n  orderShip(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }\n}":new C(`
    mutation OrderShip($id: ID!, $carrier: String!, $trackingNumber: String!) {
  orderShip(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation OrderRetrack($id: ID!, $carrier: String!, $trackingNumber: String!) {\n  orderTrackingUpdate(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }\n}":new C(`
    mutation OrderRetrack($id: ID!, $carrier: String!, $trackingNumber: String!) {
  orderTrackingUpdate(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation OrderComplete($id: ID!) { orderConfirmReceipt(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation OrderComplete($id: ID!) {
  orderConfirmReceipt(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation OrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation OrderCancel($id: ID!) {
  orderCancel(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation OrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation OrderRefund($input: OrderRefundInput!) {
  orderRefund(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"fragment WholeOrder on Order {\n  id number status payBy customer { ...Person } userCoupon { coupon { title } }\n  address { recipient phone province city district street }\n  subtotal { amount } discount { amount } shippingFee { amount } total { amount } refunded { amount } refundable { amount }\n  lines {\n    sku title options { name value } quantity refundedQuantity unitPrice { amount } total { amount }\n    variant { id item { id image { thumbnailUrl } } }\n  }\n  timeline { kind note createdAt actor { username } }\n  shipment { carrier trackingNumber }\n  payments { id number gatewayNumber method status amount { amount } }\n  refunds { ...RefundRow }\n}":oi,"query OrderDetail($id: ID!) { order(id: $id) { ...WholeOrder } }":new C(`
    query OrderDetail($id: ID!) {
  order(id: $id) {
    ...WholeOrder
  }
}
    fragment Person on User {
  id
  username
}
fragment WholeOrder on Order {
  id
  number
  status
  payBy
  customer {
    ...Person
  }
  userCoupon {
    coupon {
      title
    }
  }
  address {
    recipient
    phone
    province
    city
    district
    street
  }
  subtotal {
    amount
  }
  discount {
    amount
  }
  shippingFee {
    amount
  }
  total {
    amount
  }
  refunded {
    amount
  }
  refundable {
    amount
  }
  lines {
    sku
    title
    options {
      name
      value
    }
    quantity
    refundedQuantity
    unitPrice {
      amount
    }
    total {
      amount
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
  timeline {
    kind
    note
    createdAt
    actor {
      username
    }
  }
  shipment {
    carrier
    trackingNumber
  }
  payments {
    id
    number
    gatewayNumber
    method
    status
    amount {
      amount
    }
  }
  refunds {
    ...RefundRow
  }
}
fragment RefundRow on Refund {
  id
  status
  cause
  reason
  reply
  createdAt
  amount {
    amount
  }
  lines {
    quantity
    line {
      title
    }
  }
  order {
    id
    number
    shipment {
      carrier
    }
  }
}`),"query Orders($after: String, $filter: OrderFilter) {\n  allOrders(after: $after, filter: $filter) {\n    totalCount pageInfo { ...Paging }\n    nodes { id number status createdAt total { amount } customer { ...Person } lines { title quantity } }\n  }\n}":new C(`
    query Orders($after: String, $filter: OrderFilter) {
  allOrders(after: $after, filter: $filter) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      number
      status
      createdAt
      total {
        amount
      }
      customer {
        ...Person
      }
      lines {
        title
        quantity
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment Person on User {
  id
  username
}`),"query PaymentExceptions($after: String, $resolved: Boolean!) {\n  paymentExceptions(after: $after, resolved: $resolved) {\n    totalCount pageInfo { ...Paging }\n    nodes { id kind number reason createdAt resolvedAt resolution payment { order { id number } } refund { order { id number } } }\n  }\n}":new C(`
    query PaymentExceptions($after: String, $resolved: Boolean!) {
  paymentExceptions(after: $after, resolved: $resolved) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      kind
      number
      reason
      createdAt
      resolvedAt
      resolution
      payment {
        order {
          id
          number
        }
      }
      refund {
        order {
          id
          number
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"mutation ExceptionResolve($id: ID!, $resolution: String!) {\n  paymentExceptionResolve(id: $id, resolution: $resolution) { userErrors { ...Refusal } }\n}":new C(`
    mutation ExceptionResolve($id: ID!, $resolution: String!) {
  paymentExceptionResolve(id: $id, resolution: $resolution) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"fragment RefundRow on Refund {\n  id status cause reason reply createdAt amount { amount } lines { quantity line { title } } order { id number shipment { carrier } }\n}":ai,"query Refunds($after: String, $status: RefundStatus) {\n  refunds(after: $after, status: $status) { totalCount pageInfo { ...Paging } nodes { ...RefundRow } }\n}":new C(`
    query Refunds($after: String, $status: RefundStatus) {
  refunds(after: $after, status: $status) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...RefundRow
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment RefundRow on Refund {
  id
  status
  cause
  reason
  reply
  createdAt
  amount {
    amount
  }
  lines {
    quantity
    line {
      title
    }
  }
  order {
    id
    number
    shipment {
      carrier
    }
  }
}`),"mutation RefundReview($id: ID!, $approve: Boolean!, $reply: String, $restock: Boolean) {\n  refundReview(id: $id, approve: $approve, reply: $reply, restock: $restock) { userErrors { ...Refusal } }\n}":new C(`
    mutation RefundReview($id: ID!, $approve: Boolean!, $reply: String, $restock: Boolean) {
  refundReview(id: $id, approve: $approve, reply: $reply, restock: $restock) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation RefundRetry($id: ID!) { refundRetry(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation RefundRetry($id: ID!) {
  refundRetry(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation RefundCancel($id: ID!) { refundCancel(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation RefundCancel($id: ID!) {
  refundCancel(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query CouponLog($after: String, $couponId: ID, $customerId: ID) {\n  couponLog(after: $after, couponId: $couponId, customerId: $customerId) {\n    totalCount pageInfo { ...Paging }\n    nodes { action note createdAt coupon { title } customer { ...Person } actor { username } }\n  }\n}":new C(`
    query CouponLog($after: String, $couponId: ID, $customerId: ID) {
  couponLog(after: $after, couponId: $couponId, customerId: $customerId) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      action
      note
      createdAt
      coupon {
        title
      }
      customer {
        ...Person
      }
      actor {
        username
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment Person on User {
  id
  username
}`),"fragment CouponRow on Coupon {\n  id title kind status revision percentOff quantity claimed validDays claimFrom claimUntil usableOn pointsPrice\n  amount { amount } maxDiscount { amount } minSpend { amount } category { ...CategoryPath }\n}":ci,"mutation CouponCreate($input: CouponCreateInput!) { couponCreate(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation CouponCreate($input: CouponCreateInput!) {
  couponCreate(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CouponUpdate($id: ID!, $input: CouponCreateInput!) { couponUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation CouponUpdate($id: ID!, $input: CouponCreateInput!) {
  couponUpdate(id: $id, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query Coupons($after: String, $status: CouponStatus, $kind: CouponKind) {\n  allCoupons(after: $after, status: $status, kind: $kind) { totalCount pageInfo { ...Paging } nodes { ...CouponRow } }\n}":new C(`
    query Coupons($after: String, $status: CouponStatus, $kind: CouponKind) {
  allCoupons(after: $after, status: $status, kind: $kind) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...CouponRow
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment CategoryPath on Category {
  id
  name
  ancestors {
    name
  }
}
fragment CouponRow on Coupon {
  id
  title
  kind
  status
  revision
  percentOff
  quantity
  claimed
  validDays
  claimFrom
  claimUntil
  usableOn
  pointsPrice
  amount {
    amount
  }
  maxDiscount {
    amount
  }
  minSpend {
    amount
  }
  category {
    ...CategoryPath
  }
}`),"mutation CouponReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {\n  couponReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }\n}":new C(`
    mutation CouponReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {
  couponReview(id: $id, approve: $approve, note: $note, revision: $revision) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CouponWithdraw($id: ID!, $note: String) { couponWithdraw(id: $id, note: $note) { userErrors { ...Refusal } } }":new C(`
    mutation CouponWithdraw($id: ID!, $note: String) {
  couponWithdraw(id: $id, note: $note) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CouponGrant($id: ID!, $userIds: [ID!]!) { couponGrant(id: $id, userIds: $userIds) { userErrors { ...Refusal } } }":new C(`
    mutation CouponGrant($id: ID!, $userIds: [ID!]!) {
  couponGrant(id: $id, userIds: $userIds) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query FlashSales($after: String) {\n  shop { now }\n  allFlashSales(after: $after) {\n    totalCount pageInfo { ...Paging }\n    nodes {\n      id quantity remaining perUserLimit startsAt endsAt price { amount }\n      variant { sku options { name value } price { amount } item { id title image { thumbnailUrl } } }\n    }\n  }\n}":new C(`
    query FlashSales($after: String) {
  shop {
    now
  }
  allFlashSales(after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      quantity
      remaining
      perUserLimit
      startsAt
      endsAt
      price {
        amount
      }
      variant {
        sku
        options {
          name
          value
        }
        price {
          amount
        }
        item {
          id
          title
          image {
            thumbnailUrl
          }
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"mutation FlashSaleCreate($input: FlashSaleCreateInput!) { flashSaleCreate(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation FlashSaleCreate($input: FlashSaleCreateInput!) {
  flashSaleCreate(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation FlashSaleEnd($id: ID!) { flashSaleEnd(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation FlashSaleEnd($id: ID!) {
  flashSaleEnd(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query Activity($after: String, $filter: ActivityFilter) {\n  activityLog(after: $after, filter: $filter) {\n    totalCount pageInfo { ...Paging }\n    nodes { action arguments outcome ipAddress createdAt actor { ...Person } }\n  }\n}":new C(`
    query Activity($after: String, $filter: ActivityFilter) {
  activityLog(after: $after, filter: $filter) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      action
      arguments
      outcome
      ipAddress
      createdAt
      actor {
        ...Person
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment Person on User {
  id
  username
}`),"query DeadLetters($after: String) {\n  deadLetters(after: $after) { totalCount pageInfo { ...Paging } nodes { id topic consumer payload attempts lastError createdAt } }\n}":new C(`
    query DeadLetters($after: String) {
  deadLetters(after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      topic
      consumer
      payload
      attempts
      lastError
      createdAt
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"mutation DeadLetterRetry($id: ID!) { deadLetterRetry(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation DeadLetterRetry($id: ID!) {
  deadLetterRetry(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation DeadLetterRetryAll { deadLetterRetryAll { userErrors { ...Refusal } } }":new C(`
    mutation DeadLetterRetryAll {
  deadLetterRetryAll {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation DeadLetterDiscard($id: ID!) { deadLetterDiscard(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation DeadLetterDiscard($id: ID!) {
  deadLetterDiscard(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query JobDays($job: String) { jobDays(job: $job) { date succeeded failed skipped } }":new C(`
    query JobDays($job: String) {
  jobDays(job: $job) {
    date
    succeeded
    failed
    skipped
  }
}
    `),"query JobRuns($after: String, $job: String, $status: JobRunStatus, $includeIdle: Boolean!) {\n  jobRuns(after: $after, job: $job, status: $status, includeIdle: $includeIdle) {\n    totalCount pageInfo { ...Paging }\n    nodes { id jobName trigger status scheduledAt durationMs handled error shares { node } }\n  }\n}":new C(`
    query JobRuns($after: String, $job: String, $status: JobRunStatus, $includeIdle: Boolean!) {
  jobRuns(after: $after, job: $job, status: $status, includeIdle: $includeIdle) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      jobName
      trigger
      status
      scheduledAt
      durationMs
      handled
      error
      shares {
        node
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"fragment JobRow on Job { name description schedule defaultSchedule paused nextRunAt runs(first: 1) { nodes { status } } }":li,"query Jobs { jobs { ...JobRow } clusterNodes { name roles startedAt seenAt } }":new C(`
    query Jobs {
  jobs {
    ...JobRow
  }
  clusterNodes {
    name
    roles
    startedAt
    seenAt
  }
}
    fragment JobRow on Job {
  name
  description
  schedule
  defaultSchedule
  paused
  nextRunAt
  runs(first: 1) {
    nodes {
      status
    }
  }
}`),"query SchedulePreview($schedule: String!) { schedulePreview(schedule: $schedule) }":new C(`
    query SchedulePreview($schedule: String!) {
  schedulePreview(schedule: $schedule)
}
    `),"mutation JobRun($name: String!) { jobRun(name: $name) { userErrors { ...Refusal } } }":new C(`
    mutation JobRun($name: String!) {
  jobRun(name: $name) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation JobUpdate($name: String!, $input: JobUpdateInput!) { jobUpdate(name: $name, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation JobUpdate($name: String!, $input: JobUpdateInput!) {
  jobUpdate(name: $name, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"fragment PartnerRow on SsoClient {\n  id clientId name confidential trusted disabled redirectUris postLogoutRedirectUris backchannelLogoutUri scopes exchangeAudiences\n}":ui,"query Partners($after: String) { ssoClients(after: $after) { totalCount pageInfo { ...Paging } nodes { ...PartnerRow } } }":new C(`
    query Partners($after: String) {
  ssoClients(after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...PartnerRow
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment PartnerRow on SsoClient {
  id
  clientId
  name
  confidential
  trusted
  disabled
  redirectUris
  postLogoutRedirectUris
  backchannelLogoutUri
  scopes
  exchangeAudiences
}`),"mutation PartnerCreate($input: SsoClientCreateInput!) { ssoClientCreate(input: $input) { clientSecret userErrors { ...Refusal } } }":new C(`
    mutation PartnerCreate($input: SsoClientCreateInput!) {
  ssoClientCreate(input: $input) {
    clientSecret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation PartnerUpdate($id: ID!, $input: SsoClientUpdateInput!) { ssoClientUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation PartnerUpdate($id: ID!, $input: SsoClientUpdateInput!) {
  ssoClientUpdate(id: $id, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation PartnerRotate($id: ID!, $overlapHours: Int!) {\n  ssoClientSecretRotate(id: $id, overlapHours: $overlapHours) { clientSecret userErrors { ...Refusal } }\n}":new C(`
    mutation PartnerRotate($id: ID!, $overlapHours: Int!) {
  ssoClientSecretRotate(id: $id, overlapHours: $overlapHours) {
    clientSecret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query Settings {\n  shop { showStock shippingFee { amount } freeShippingFrom { amount } }\n  pointRules { checkIn referral completedOrder perUnitSpent streakBonuses { day points } }\n}":new C(`
    query Settings {
  shop {
    showStock
    shippingFee {
      amount
    }
    freeShippingFrom {
      amount
    }
  }
  pointRules {
    checkIn
    referral
    completedOrder
    perUnitSpent
    streakBonuses {
      day
      points
    }
  }
}
    `),"mutation ShopUpdate($input: ShopUpdateInput!) { shopUpdate(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation ShopUpdate($input: ShopUpdateInput!) {
  shopUpdate(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation PointRulesUpdate($input: PointRulesUpdateInput!) { pointRulesUpdate(input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation PointRulesUpdate($input: PointRulesUpdateInput!) {
  pointRulesUpdate(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"query WebhookAddress($id: ID!) { node(id: $id) { __typename ... on Webhook { url } } }":new C(`
    query WebhookAddress($id: ID!) {
  node(id: $id) {
    __typename
    ... on Webhook {
      url
    }
  }
}
    `),"query WebhookLog($id: ID!, $after: String, $status: WebhookDeliveryStatus) {\n  node(id: $id) {\n    __typename\n    ... on Webhook {\n      deliveries(after: $after, status: $status) {\n        totalCount pageInfo { ...Paging }\n        nodes { id messageId event body status nextAttemptAt createdAt attempts { at durationMs statusCode detail } }\n      }\n    }\n  }\n}":new C(`
    query WebhookLog($id: ID!, $after: String, $status: WebhookDeliveryStatus) {
  node(id: $id) {
    __typename
    ... on Webhook {
      deliveries(after: $after, status: $status) {
        totalCount
        pageInfo {
          ...Paging
        }
        nodes {
          id
          messageId
          event
          body
          status
          nextAttemptAt
          createdAt
          attempts {
            at
            durationMs
            statusCode
            detail
          }
        }
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`),"mutation WebhookPing($id: ID!) { webhookPing(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation WebhookPing($id: ID!) {
  webhookPing(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation WebhookReplayFailed($id: ID!) { webhookReplayFailed(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation WebhookReplayFailed($id: ID!) {
  webhookReplayFailed(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation DeliveryReplay($id: ID!) { webhookDeliveryReplay(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation DeliveryReplay($id: ID!) {
  webhookDeliveryReplay(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"fragment WebhookRow on Webhook { id url description events paused }":di,"query Webhooks { webhooks { ...WebhookRow deliveries(first: 1, status: FAILED) { totalCount } } }":new C(`
    query Webhooks {
  webhooks {
    ...WebhookRow
    deliveries(first: 1, status: FAILED) {
      totalCount
    }
  }
}
    fragment WebhookRow on Webhook {
  id
  url
  description
  events
  paused
}`),"mutation WebhookCreate($input: WebhookCreateInput!) { webhookCreate(input: $input) { secret userErrors { ...Refusal } } }":new C(`
    mutation WebhookCreate($input: WebhookCreateInput!) {
  webhookCreate(input: $input) {
    secret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation WebhookUpdate($id: ID!, $input: WebhookUpdateInput!) { webhookUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new C(`
    mutation WebhookUpdate($id: ID!, $input: WebhookUpdateInput!) {
  webhookUpdate(id: $id, input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation WebhookRotate($id: ID!) { webhookSecretRotate(id: $id) { secret userErrors { ...Refusal } } }":new C(`
    mutation WebhookRotate($id: ID!) {
  webhookSecretRotate(id: $id) {
    secret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation WebhookDelete($id: ID!) { webhookDelete(id: $id) { userErrors { ...Refusal } } }":new C(`
    mutation WebhookDelete($id: ID!) {
  webhookDelete(id: $id) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`)};function w(e){return fi[e]??{}}var T=e(s(),1),pi={NOT_FOUND:`找不到该内容。`,TAKEN:`已被占用。`,INVALID_CREDENTIALS:`账号或密码不正确。`,IDEMPOTENCY_CONFLICT:`该请求已用其他内容提交过。`,CART_EMPTY:`购物车是空的。`,OUT_OF_STOCK:`库存不足。`,PRICE_CHANGED:`价格已变动，请确认后重试。`,INSUFFICIENT_BALANCE:`余额不足。`,REFUND_TOO_LARGE:`超过了可退金额。`,ALREADY_CLAIMED:`您已领取过该优惠券。`,SOLD_OUT:`已抢光。`,NOT_ACTIVE:`不在活动时间内。`,COUPON_NOT_APPLICABLE:`该优惠券不适用。`,LIMIT_REACHED:`已达到上限。`,ALREADY_CHECKED_IN:`今天已经签到过了。`};function mi({code:e,message:t}){return b(t,pi[e]??`${e===`INVALID`?`输入有误`:`无法完成`}：${t}`)}function hi(e){return Object.values(e).flatMap(e=>e?.userErrors??[])}function gi({onDone:e,silent:t}){let n=me(),{message:r}=mt.useApp(),i=T.useRef(!1),[a,o]=T.useState(!1);return{change:async function(a,s,c){if(!i.current){i.current=!0,o(!0);try{let n=await a(),i=hi(n);if(i.length>0)return s(i);t||r.success(b(`Done`,`已完成`)),e?.(n)}catch(e){c(e instanceof Error?e.message:String(e))}finally{await n.invalidateQueries(),i.current=!1,o(!1)}}},pending:a}}var E=l(),D=[{required:!0}];function O(e){let{action:t=b(`Save`,`保存`),initial:n={},submit:r,onCancel:i,children:a}=e,[o]=X.useForm(),{change:s,pending:c}=gi(e),[l,u]=T.useState([]),[G]=T.useState(()=>crypto.getRandomValues(new Uint32Array(4)).join(`-`)),ee=X.useWatch(e=>e,{form:o,preserve:!0})??n;function te(e){let t=o.getFieldsError().map(({name:e})=>e),{byField:n,general:r}=function(e,t){let n={},r=[];for(let i of e){let e=i.field??[],a=e.map((t,n)=>e.slice(0,n+1).join(`.`)).findLast(e=>t.includes(e));a?n[a]??=mi(i):r.push(mi(i))}return{byField:n,general:r}}(e,t.map(e=>e.join(`.`))),i=t.map(e=>({name:e,errors:[n[e.join(`.`)]??[]].flat()}));o.setFields(i),u(r);let a=i.find(({errors:e})=>e.length>0);a&&o.scrollToField(a.name,{focus:!0,block:`center`})}return E.jsxs(X,{form:o,name:T.useId(),layout:`vertical`,initialValues:n,onFinish:function(e){te([]),s(()=>r(e,G),te,e=>u([e]))},scrollToFirstError:{focus:!0,block:`center`},children:[typeof a==`function`?a(ee):a,E.jsxs(`div`,{className:`stack`,children:[l.map(e=>E.jsx(_,{type:`error`,showIcon:!0,title:e},e)),E.jsxs(`div`,{className:`row end`,children:[i&&E.jsx(y,{onClick:i,children:b(`Cancel`,`取消`)}),E.jsx(y,{type:`primary`,htmlType:`submit`,loading:c,children:t})]})]})]})}var k={type:`primary`,size:`middle`};function A({label:e,title:t=e,button:n,width:r=560,children:i}){let[a,o]=T.useState(!1),[s,c]=T.useState(0),l=()=>o(!1);return E.jsxs(E.Fragment,{children:[E.jsx(y,{size:`small`,...n,onClick:()=>{c(s+1),o(!0)},children:e}),E.jsx(ne,{open:a,title:t,width:r,footer:null,centered:!0,destroyOnHidden:!0,mask:{closable:!1},onCancel:l,children:E.jsx(`div`,{children:s>0&&i(l)},s)})]})}function j(e){return E.jsx(A,{...e,children:t=>E.jsx(O,{...e,onCancel:t,onDone:n=>{t(),e.onDone?.(n)}})})}function M({title:e,back:t,status:n,actions:r,children:i}){return T.useEffect(()=>void(document.title=`${e} · Pailou`),[e]),E.jsxs(`div`,{className:`stack`,children:[E.jsxs(`div`,{className:`row spread`,children:[E.jsxs(`div`,{className:`row`,style:{minWidth:0},children:[t&&E.jsx(o,{to:t,"aria-label":b(`Back`,`返回`),children:E.jsx(nr,{})}),E.jsx(`h1`,{children:e}),n]}),E.jsx(`div`,{className:`row`,children:r})]}),i]})}function N(){return E.jsx(re,{status:`warning`,title:b(`There is nothing at this address.`,`找不到该页面。`),extra:E.jsx(o,{to:`/`,children:b(`Dashboard`,`概览`)})})}function P({read:e,children:t}){let n=me(),r=E.jsx(y,{size:`small`,loading:e.isFetching,onClick:()=>void n.invalidateQueries(),children:b(`Try again`,`重试`)});return E.jsxs(E.Fragment,{children:[e.error&&E.jsx(_,{type:`error`,showIcon:!0,title:e.error.message,action:r}),e.isPending&&E.jsx(ht,{active:!0,style:{padding:16}}),e.data!==void 0&&t(e.data)]})}function F({run:e,confirm:t,onDone:n,silent:r,...i}){let{message:a,modal:o}=mt.useApp(),{change:s,pending:c}=gi({onDone:n,silent:r}),l=e=>void a.error(e,8),u=()=>void s(e,e=>l(e.map(mi).join(` `)),l),G=()=>o.confirm({title:t,okText:i.children,okButtonProps:{danger:i.danger},focusable:{autoFocusButton:`cancel`},onOk:u});return E.jsx(y,{size:`small`,...i,loading:c,onClick:t?G:u})}var I=e(ct(),1),_i=e(nn(),1),ea=e(mn(),1),ta=w(`query Session { me { id username role } shop { currency timeZone demo } }`),na=T.createContext(null);function L(){let e=T.use(na);if(!e)throw Error(`This screen is outside the Gate.`);return e}function ra(e){return Object.keys(e).map(t=>({value:t,label:e[t][0]}))}function R({of:e,words:t}){return E.jsx(W,{color:t[e][1],children:t[e][0]})}function ia(){return new Intl.NumberFormat(fr,{style:`currency`,currency:L().shop.currency,currencyDisplay:`narrowSymbol`,minimumFractionDigits:2})}function z({of:e}){let t=ia();return e&&E.jsx(`span`,{className:`tight`,children:t.format(e.amount)})}function B({at:e,seconds:t}){let{timeZone:n}=L().shop;if(!e)return null;let r=new Date(e).toLocaleString(fr,{timeZone:n,dateStyle:`medium`,timeStyle:t?`medium`:`short`,hourCycle:`h23`});return E.jsx(`time`,{className:`tight`,dateTime:e,title:n,children:r})}function aa({user:e}){return e&&E.jsx(o,{to:`/customers/${e.id}`,children:e.username})}function V({url:e,wide:t,children:n}){let r=t?`thumbnail wide`:`thumbnail`;return E.jsxs(`div`,{className:`pictured`,children:[e?E.jsx(`img`,{className:r,src:e,alt:``,loading:`lazy`}):E.jsx(`span`,{className:r}),E.jsx(`div`,{children:n})]})}function oa({of:e}){return E.jsx(`dl`,{className:`facts`,children:e.filter(([,e])=>e||e===0).map(([e,t])=>E.jsxs(T.Fragment,{children:[E.jsx(`dt`,{children:e}),E.jsx(`dd`,{children:t})]},e))})}function H({label:e,to:t,warn:n,children:r}){let i=E.jsxs(E.Fragment,{children:[E.jsx(`span`,{className:`quiet`,children:e}),` `,E.jsx(`b`,{className:n?`warn`:void 0,children:r})]});return t?E.jsx(o,{className:`tile`,to:t,children:i}):E.jsx(`div`,{className:`tile`,children:i})}function sa({html:e,title:t}){return E.jsx(`iframe`,{className:`preview`,sandbox:``,title:t,srcDoc:`<style>body{font:14px/1.6 sans-serif}img{max-width:100%}</style>${e}`})}function ca(e){return e&&[...e.ancestors,e].map(({name:e})=>e).join(` › `)}function U(e){return e.map(({name:e,value:t})=>`${e}: ${t}`).join(`, `)}function la({text:e}){return E.jsx(`pre`,{tabIndex:0,children:e})}I.default.extend(ea.default),I.default.extend(_i.default);var ua=({required:e})=>[{required:e}];function f({rows:e,...t}){return E.jsx(X.Item,{...t,rules:ua(t),children:e?E.jsx(Y.TextArea,{rows:e}):E.jsx(Y,{})})}function d(e){let t={type:`integer`,min:-1e9,max:1e9,message:b(`Must be a whole number of at most nine digits.`,`请输入不超过九位的整数。`)};return E.jsx(X.Item,{...e,rules:[...ua(e),t],children:E.jsx(et,{})})}function K({unit:e,...t}){let{currency:n}=L().shop,r={pattern:/^\d+(\.\d{1,2})?$/,message:b(`Must be a number such as 12.50.`,`请输入数字，如 12.50。`)};return E.jsx(X.Item,{...t,rules:[...ua(t),r],normalize:e=>e.trim()||null,children:E.jsx(Y,{inputMode:`decimal`,suffix:E.jsx(`span`,{className:`quiet`,children:e??n})})})}function q({label:e,...t}){return E.jsx(X.Item,{...t,valuePropName:`checked`,children:E.jsx(rt,{children:e})})}function J(e){let{timeZone:t}=L().shop,n=`YYYY-MM-DD HH:mm`;return E.jsx(X.Item,{...e,rules:ua(e),getValueProps:e=>({value:e&&(0,I.default)((0,I.default)(e).tz(t).format(n))}),normalize:e=>e&&I.default.tz(e.format(n),t).toISOString(),children:E.jsx(le,{showTime:!0,format:n,needConfirm:!1,showNow:!1,placeholder:t})})}function da({id:e,value:t=``,onChange:n}){return E.jsx(h,{size:`small`,items:[{key:`source`,label:`HTML`,children:E.jsx(Y.TextArea,{id:e,rows:8,value:t,onChange:e=>n?.(e.target.value)})},{key:`preview`,label:b(`Preview`,`预览`),destroyOnHidden:!0,children:E.jsx(sa,{html:t,title:b(`Preview`,`预览`)})}]})}function fa({name:e,add:t,blank:n={},children:r}){return E.jsx(X.List,{name:e,children:(e,i,{errors:a})=>E.jsxs(X.Item,{children:[e.map(e=>E.jsxs(`div`,{className:`repeated`,children:[E.jsx(`div`,{children:r(e.name)}),E.jsx(y,{type:`text`,size:`small`,icon:E.jsx(ee,{}),"aria-label":b(`Remove`,`移除`),onClick:()=>i.remove(e.name)})]},e.key)),E.jsx(y,{type:`dashed`,icon:E.jsx(ot,{"aria-hidden":!0}),onClick:()=>i.add(n),children:t}),E.jsx(X.ErrorList,{errors:a})]})})}var pa=w(`query CategoryTree { allCategories { id name parent { id } } }`);function ma(){let e=S(pa);return{read:e,branches:function(e){let t=new Map,n=new Map;for(let r of e?.allCategories??[]){let e=r.parent?.id??``,i=n.get(e),a={...r,path:[...t.get(e)?.path??[],r.name],position:i?i.position+1:0,last:!0};i&&(i.last=!1),t.set(r.id,a),n.set(e,a)}return[...t.values()]}(e.data)}}var ha=w(`query PickItems($search: String) { allItems(search: $search) { nodes { id title } } }`),ga=w(`query PickVariants($search: String) {
  allItems(search: $search) { nodes { title allVariants { id sku options { name value } price { amount } } } }
}`),_a=w(`query PickArticles($search: String) { allArticles(search: $search) { nodes { id title } } }`),eo=w(`query PickUsers($search: String) { users(search: $search) { nodes { ...Person } } }`);function to({operation:e,choices:t,multiple:n,chosen:r=[],onChange:i,...o}){let[s,c]=T.useState(``),[l,u]=T.useState(``);T.useEffect(()=>{let e=setTimeout(()=>u(s.trim()),250);return()=>clearTimeout(e)},[s]);let G=S(e,{search:l||null},{placeholderData:a}),ee=G.data&&t(G.data)||[];return E.jsx(g,{placeholder:b(`Type to search`,`输入关键词搜索`),...o,mode:n?`multiple`:void 0,showSearch:{filterOption:!1,onSearch:c},loading:G.isFetching,options:ee,labelRender:({value:e,label:t})=>r.find(t=>t.value===e)?.label??t,notFoundContent:G.error?.message,onChange:e=>{c(``),i?.(e)}})}var no=({id:e,title:t})=>({value:e,label:t});function ro(e){return E.jsx(to,{...e,operation:ha,choices:({allItems:e})=>e?.nodes.map(no)})}function io(e){return E.jsx(to,{...e,operation:_a,choices:({allArticles:e})=>e?.nodes.map(no)})}function ao(e){return E.jsx(to,{...e,operation:eo,choices:({users:e})=>e?.nodes.map(({id:e,username:t})=>({value:e,label:t}))})}function oo(e){return E.jsx(to,{...e,operation:ga,choices:({allItems:e})=>e?.nodes.flatMap(({title:e,allVariants:t})=>(t??[]).map(({id:t,sku:n,options:r,price:i})=>({value:t,label:`${e} · ${U(r)||n} · ${i.amount}`})))})}function so({value:e,onChange:t,...n}){let{read:r,branches:i}=ma();return E.jsx(g,{...n,"aria-label":n.id?void 0:n.placeholder,allowClear:!0,popupMatchSelectWidth:!1,showSearch:{optionFilterProp:`label`},loading:r.isPending,notFoundContent:r.error?.message,options:i.map(({id:e,path:t})=>({value:e,label:t.join(` › `)})),value:r.isPending?null:e,onChange:e=>t?.(e??null)})}var co=w(`mutation CategoryCreate($input: CategoryCreateInput!) { categoryCreate(input: $input) { userErrors { ...Refusal } } }`),lo=w(`mutation CategoryRename($id: ID!, $name: String!) { categoryRename(id: $id, name: $name) { userErrors { ...Refusal } } }`),uo=w(`mutation CategoryMove($id: ID!, $parentId: ID) { categoryMove(id: $id, parentId: $parentId) { userErrors { ...Refusal } } }`),fo=w(`mutation CategoryReorder($id: ID!, $position: Int!) { categoryMove(id: $id, position: $position) { userErrors { ...Refusal } } }`),po=w(`mutation CategoryDelete($id: ID!) { categoryDelete(id: $id) { userErrors { ...Refusal } } }`),mo=E.jsx(f,{name:`name`,label:b(`Name`,`名称`),required:!0}),ho=E.jsx(X.Item,{name:`parentId`,label:b(`Below`,`上级分类`),children:E.jsx(so,{placeholder:b(`The top level`,`顶级`)})});function go({branch:{id:e,name:t,path:n,position:r,last:a,parent:s},withPath:c}){return E.jsxs(`div`,{className:`branch row spread`,role:`group`,"aria-label":t,style:{paddingLeft:c?0:24*(n.length-1)},children:[E.jsx(o,{to:`/items?category=${e}`,style:{fontWeight:n.length===1?600:void 0},children:c?n.join(` › `):t}),E.jsxs(`div`,{className:`row`,children:[E.jsx(F,{silent:!0,icon:E.jsx(i,{}),"aria-label":b(`Move up`,`上移`),disabled:r===0,run:()=>x(fo,{id:e,position:r-1})}),E.jsx(F,{silent:!0,icon:E.jsx(pe,{}),"aria-label":b(`Move down`,`下移`),disabled:a,run:()=>x(fo,{id:e,position:r+1})}),E.jsx(j,{label:b(`Rename`,`重命名`),initial:{name:t},submit:t=>x(lo,{id:e,...t}),children:mo}),E.jsx(j,{label:b(`Move`,`移动`),title:t,initial:{parentId:s?.id},submit:({parentId:t=null})=>x(uo,{id:e,parentId:t}),children:ho}),E.jsx(F,{danger:!0,confirm:b(`Delete ${t}?`,`删除“${t}”？`),run:()=>x(po,{id:e}),children:b(`Delete`,`删除`)})]})]})}function m({rows:e,columns:t,empty:n,loading:r}){return E.jsx(G,{className:t.length>2?`table stacked`:`table`,size:`small`,loading:r,dataSource:e.map((e,t)=>({row:e,key:`id`in e?String(e.id):t})),pagination:e.length>100&&{defaultPageSize:100,showSizeChanger:!1},locale:{emptyText:E.jsx(pt,{image:pt.PRESENTED_IMAGE_SIMPLE,description:n})},columns:t.map(([e,t,n],r)=>({key:r,title:e,align:n,render:(e,{row:n})=>E.jsx(`div`,{children:t(n)}),onCell:()=>({"data-label":e})}))})}function p({operation:e,variables:t,list:n,refreshMs:r,...i}){let o=JSON.stringify(t),[s,c]=T.useState({filter:o,cursors:[]});s.filter!==o&&c({filter:o,cursors:[]});let{cursors:l}=s,u=S(e,{...t,after:l.at(-1)},{placeholderData:a,refetchInterval:r}),G=u.isPlaceholderData;return E.jsx(P,{read:u,children:e=>{let t=n(e),r=t?.pageInfo.hasNextPage&&t.pageInfo.endCursor;return E.jsxs(`div`,{className:`stack`,children:[E.jsx(m,{...i,rows:t?.nodes??[],loading:G}),(r||l.length>0)&&E.jsxs(`div`,{className:`row end`,children:[E.jsx(`span`,{className:`quiet`,children:b(`Page ${l.length+1} · ${t?.totalCount} in all`,`第 ${l.length+1} 页 · 共 ${t?.totalCount} 条`)}),E.jsx(y,{disabled:l.length===0,onClick:()=>c({filter:o,cursors:l.slice(0,-1)}),children:b(`Previous`,`上一页`)}),E.jsx(y,{disabled:!r,onClick:()=>r&&!G&&c({filter:o,cursors:[...l,r]}),children:b(`Next`,`下一页`)})]})]})}})}w(`fragment Findings on ImportReport {
  created updated unchanged skipped newCategories errorCount warningCount
  errors { row column message } warnings { row column message } newItems { row sku title } changes { row sku field from to }
}`);var _o=w(`query ImportDetail($id: ID!) { catalogImport(id: $id) { fileName dryRun status done total finishedAt report { ...Findings } } }`),es={QUEUED:[b(`Waiting`,`排队中`)],CHECKING:[b(`Checking`,`检查中`),`blue`],IMPORTING:[b(`Importing`,`导入中`),`blue`],SUCCEEDED:[b(`Succeeded`,`成功`),`green`],FAILED:[b(`Failed`,`失败`),`red`]};function ts({id:e,children:t}){let n=S(_o,{id:e},{refetchInterval:({state:e})=>e.data?.catalogImport?.finishedAt===null&&700});return E.jsx(P,{read:n,children:({catalogImport:e})=>{if(!e)return E.jsx(N,{});let{fileName:n,dryRun:r,status:i,done:a,total:o,finishedAt:s,report:c}=e,l=r?b(`This is a preview. Nothing has changed.`,`这是预览，尚未做任何改动。`):b(`The file was imported.`,`文件已导入。`);return E.jsx(v,{size:`small`,title:n,extra:E.jsx(R,{of:i,words:es}),children:E.jsxs(`div`,{className:`stack`,children:[!s&&E.jsx(ln,{status:`active`,"aria-label":es[i][0],percent:o&&Math.floor(100*a/o)}),i===`SUCCEEDED`&&E.jsx(_,{showIcon:!0,type:r?`info`:`success`,title:l,action:t}),i===`FAILED`&&E.jsx(_,{showIcon:!0,type:`error`,title:b(`Mend the errors below, and upload the file again.`,`请修正下列错误后重新上传。`)}),c&&E.jsx(os,{report:c})]})})}})}var ns=[b(`Row`,`行`),({row:e})=>e??b(`Whole file`,`整个文件`)],rs=[b(`SKU`,`商品编码`),({sku:e})=>e],is=[ns,[b(`Column`,`列`),({column:e})=>e],[b(`Problem`,`问题`),({message:e})=>e]];function as(e,t,n,r){let i=t.length<n?b(`the first ${t.length} of ${n}`,`共 ${n}，显示前 ${t.length}`):n;return t.length>0?[{key:e,label:`${e} (${i})`,children:E.jsx(m,{rows:t,columns:r,empty:``})}]:[]}function os({report:e}){let t=[...as(b(`Errors`,`错误`),e.errors,e.errorCount,is),...as(b(`Warnings`,`警告`),e.warnings,e.warningCount,is),...as(b(`New items`,`新增商品`),e.newItems,e.created,[ns,rs,[b(`Title`,`名称`),({title:e})=>e]]),...as(b(`Changes`,`变更`),e.changes,e.changes.length,[ns,rs,[b(`Field`,`字段`),({field:e})=>e],[b(`Now`,`当前值`),({from:e})=>e],[b(`Afterwards`,`新值`),({to:e})=>e]])];return E.jsxs(E.Fragment,{children:[E.jsxs(`div`,{className:`tiles`,children:[E.jsx(H,{label:b(`New`,`新增`),children:e.created}),E.jsx(H,{label:b(`Updated`,`更新`),children:e.updated}),E.jsx(H,{label:b(`Unchanged`,`无变化`),children:e.unchanged}),E.jsx(H,{label:b(`Left out`,`跳过`),warn:e.skipped>0,children:e.skipped}),E.jsx(H,{label:b(`New categories`,`新分类`),children:e.newCategories})]}),t.length>0&&E.jsx(h,{items:t})]})}async function ss(e,t,n={}){let r=new FormData;for(let[e,t]of Object.entries(n))r.set(e,t);return r.set(`file`,t),hr(await fetch(e,{method:`POST`,body:r}).then(async e=>e.ok?{data:await e.json()}:e.json()).catch(()=>({})))}function Z(e){let[t,n]=te();return[t.get(e)??void 0,function(t){let r=new URLSearchParams(location.search);t?r.set(e,t):r.delete(e),n(r,{replace:!0})}]}function Q(e,t,n){let[r,i]=Z(e),a=ra(n),o=a.find(e=>e.value===r)?.value;return[o,E.jsx(g,{className:`filter`,allowClear:!0,"aria-label":t,placeholder:t,options:a,value:o,onChange:i})]}function cs(e,t){let[n,r]=Z(e);return[n,E.jsx(Y.Search,{className:`filter`,allowClear:!0,"aria-label":t,placeholder:t,defaultValue:n,onSearch:e=>r(e.trim())})]}function ls(){let[e,t]=Z(`from`),[n,r]=Z(`to`),i=(e,t,n)=>E.jsx(le,{className:`filter`,"aria-label":e,placeholder:e,value:t?(0,I.default)(t):null,onChange:e=>n(e?.format(`YYYY-MM-DD`))});return[{from:e,to:n},E.jsxs(E.Fragment,{children:[i(b(`From`,`开始日期`),e,t),i(b(`To`,`结束日期`),n,r)]})]}function us(){let[{from:e=``,to:t=``},n]=ls(),r=t!==``&&e>t,i=`?${new URLSearchParams({from:e,to:t}).toString()}`;return E.jsxs(v,{size:`small`,title:b(`Export`,`导出`),children:[E.jsx(ds,{label:b(`Items, as a file that imports again`,`商品（可再次导入）`),table:`catalog`}),E.jsx(ds,{label:b(`Categories`,`分类`),table:`categories`}),E.jsx(ds,{label:b(`Orders`,`订单`),table:`orders`,query:i,disabled:r}),E.jsx(ds,{label:b(`Order lines`,`订单明细`),table:`order-lines`,query:i,disabled:r}),E.jsx(`p`,{className:r?`warn`:`quiet`,children:r?b(`The last day is before the first.`,`结束日期早于开始日期。`):b(`Only orders placed on these days:`,`仅导出这些日期的订单：`)}),E.jsx(`div`,{className:`row`,children:n})]})}function ds({label:e,table:t,query:n=``,disabled:r}){return E.jsxs(`div`,{className:`branch row spread`,role:`group`,"aria-label":e,children:[e,E.jsx(`div`,{className:`row`,children:[`xlsx`,`csv`].map(e=>E.jsx(y,{size:`small`,disabled:r,href:`/exports/${t}.${e}${n}`,download:!0,children:e.toUpperCase()},e))})]})}var fs=w(`query Imports($after: String) {
  catalogImports(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { id fileName dryRun status total createdAt uploadedBy { username } } }
}`),ps=[{value:``,label:`UTF-8`},...[`gb18030`,`big5`,`shift_jis`,`windows-1252`,`utf-16le`].map(e=>({value:e,label:e}))];async function ms(e,t){let n={dryRun:String(t),skipBadRows:String(e.skipBadRows),encoding:e.encoding};return{...await ss(`/uploads/catalog`,e.file,n),choice:e}}function hs({id:e,value:t,onChange:n}){return E.jsxs(`div`,{className:`row`,children:[E.jsx(cr,{id:e,accept:`.csv,.tsv,.xlsx`,showUploadList:!1,beforeUpload:e=>(n?.(e),cr.LIST_IGNORE),children:E.jsx(y,{icon:E.jsx(er,{"aria-hidden":!0}),children:b(`Choose a file`,`选择文件`)})}),t?.name]})}function gs({multiple:e,onUploaded:t}){let n=it({mutationFn:async e=>{let n=[];try{for(let t of e)n.push((await ss(`/uploads/images`,t)).url)}finally{n.length>0&&t(n)}}});return E.jsxs(E.Fragment,{children:[E.jsx(cr,{accept:`image/*`,multiple:e,showUploadList:!1,beforeUpload:function(e,t){return e===t[0]&&n.mutate(t),cr.LIST_IGNORE},disabled:n.isPending,children:E.jsx(y,{icon:E.jsx(un,{"aria-hidden":!0}),loading:n.isPending,children:b(`Upload`,`上传`)})}),n.error&&E.jsx(_,{type:`error`,showIcon:!0,title:n.error.message})]})}function _s({id:e,value:t,onChange:n}){return E.jsxs(`div`,{className:`row`,children:[t&&E.jsx(`img`,{className:`thumbnail wide`,src:t,alt:``}),E.jsx(Y,{id:e,style:{flex:`1 1 140px`},placeholder:`https://`,value:t??``,onChange:e=>n?.(e.target.value||null)}),E.jsx(gs,{onUploaded:([e])=>n?.(e??null)})]})}var ec=w(`query Items($after: String, $search: String, $categoryId: ID, $listed: Boolean, $inStock: Boolean) {
  allItems(after: $after, search: $search, categoryId: $categoryId, listed: $listed, inStock: $inStock) {
    totalCount pageInfo { ...Paging }
    nodes { id title listed price { amount } image { thumbnailUrl } category { ...CategoryPath } allVariants { sku stock { tracked onHand held } } }
  }
}`),tc={true:[b(`On sale`,`在售`),`green`],false:[b(`Off sale`,`已下架`)]},nc={true:[b(`In stock`,`有货`)],false:[b(`Sold out`,`售罄`)]};function rc(e){let t=0;for(let n of e){if(!n?.tracked)return b(`Unlimited`,`不限`);t+=n.onHand-n.held}return t}var ic=w(`mutation StockAdjust($id: ID!, $delta: Int!, $reason: String!) {
  stockAdjust(variantId: $id, delta: $delta, reason: $reason) { userErrors { ...Refusal } }
}`),ac=w(`mutation StockSet($id: ID!, $onHand: Int, $reason: String!) {
  stockSet(variantId: $id, onHand: $onHand, reason: $reason) { userErrors { ...Refusal } }
}`),oc=w(`query StockHistory($sku: String!, $after: String) {
  variant(sku: $sku) {
    stockHistory(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { delta onHandAfter reason createdAt actor { username } } }
  }
}`),sc=E.jsx(f,{name:`reason`,label:b(`Reason`,`原因`),required:!0});function cc({variant:{id:e,sku:t,stock:n}}){let r=E.jsx(p,{operation:oc,variables:{sku:t},list:e=>e.variant?.stockHistory,empty:b(`Its stock has never changed.`,`库存没有变动记录。`),columns:[[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Reason`,`原因`),({reason:e})=>e],[b(`By`,`操作人`),({actor:e})=>e?.username],[b(`Change`,`变动`),({delta:e})=>e,`right`],[b(`After`,`结存`),({onHandAfter:e})=>e,`right`]]});return E.jsx(A,{label:b(`Stock`,`库存`),title:t,width:720,children:t=>E.jsx(h,{items:[...n?.tracked?[{key:`adjust`,label:b(`Adjust`,`调整`),children:(t=>E.jsxs(O,{submit:t=>x(ic,{id:e,...t}),onDone:t,children:[E.jsx(d,{name:`delta`,label:b(`Units to add`,`增加数量`),extra:b(`Negative takes away. ${n?.onHand} are on the shelf.`,`负数表示减少。当前在库 ${n?.onHand}。`),required:!0}),sc]}))(t)}]:[],{key:`count`,label:b(`Count`,`盘点`),children:(t=>E.jsxs(O,{initial:{onHand:n?.tracked?n.onHand:null},submit:t=>x(ac,{id:e,...t}),onDone:t,children:[E.jsx(d,{name:`onHand`,label:b(`Units on the shelf`,`实际在库数量`),extra:b(`With those that orders hold. Empty for unlimited.`,`含订单占用的数量。留空表示不限。`)}),sc]}))(t)},{key:`history`,label:b(`History`,`记录`),children:r}]})})}w(`fragment VariantRow on Variant { id sku onSale options { name value } price { amount } compareAtPrice { amount } stock { tracked onHand held } }`);var lc=w(`mutation VariantCreate($itemId: ID!, $input: VariantInput!) { variantCreate(itemId: $itemId, input: $input) { userErrors { ...Refusal } } }`),uc=w(`mutation VariantUpdate($id: ID!, $input: VariantUpdateInput!) { variantUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),dc=w(`mutation VariantDelete($id: ID!) { variantDelete(id: $id) { userErrors { ...Refusal } } }`);function fc({at:e=[],withStock:t}){return E.jsxs(E.Fragment,{children:[E.jsxs(`div`,{className:`fields`,children:[E.jsx(f,{name:[...e,`sku`],label:b(`SKU`,`商品编码`),required:!0}),E.jsx(K,{name:[...e,`price`],label:b(`Price`,`价格`),required:!0}),E.jsx(K,{name:[...e,`compareAtPrice`],label:b(`Former price`,`原价`)}),t&&E.jsx(d,{name:[...e,`stock`],label:b(`Stock`,`库存`),extra:b(`Empty for unlimited.`,`留空表示不限。`)})]}),E.jsx(fa,{name:[...e,`options`],add:b(`Add an option, such as Size`,`添加属性，如尺码`),children:e=>E.jsxs(`div`,{className:`fields`,children:[E.jsx(f,{name:[e,`name`],label:b(`Option`,`属性`),required:!0}),E.jsx(f,{name:[e,`value`],label:b(`Value`,`属性值`),required:!0})]})}),E.jsx(q,{name:[...e,`onSale`],label:b(`This variant is on sale`,`该规格上架`)})]})}function pc({itemId:e,variants:t}){let n=E.jsx(j,{label:b(`Add a variant`,`添加规格`),initial:{onSale:!0},submit:t=>x(lc,{itemId:e,input:t}),children:E.jsx(fc,{withStock:!0})});return E.jsx(v,{size:`small`,title:b(`Variants and stock`,`规格与库存`),extra:n,children:E.jsx(m,{rows:t,empty:b(`No variants.`,`没有规格。`),columns:[[b(`SKU`,`商品编码`),({sku:e})=>e],[b(`Options`,`属性`),({options:e})=>U(e)],[b(`Status`,`状态`),({onSale:e})=>E.jsx(R,{of:`${e}`,words:tc})],[b(`Price`,`价格`),({price:e})=>E.jsx(z,{of:e}),`right`],[b(`Held by orders`,`订单占用`),({stock:e})=>e?.held,`right`],[b(`Available`,`可售`),({stock:e})=>rc([e]),`right`],[b(`Actions`,`操作`),e=>E.jsx(mc,{variant:e,removable:t.length>1}),`right`]]})})}function mc({variant:e,removable:t}){let{id:n,sku:r,price:i,compareAtPrice:a}=e;return E.jsxs(`div`,{className:`row end`,children:[E.jsx(j,{label:b(`Edit`,`编辑`),title:r,initial:{...e,price:i.amount,compareAtPrice:a?.amount},submit:e=>x(uc,{id:n,input:e}),children:E.jsx(fc,{})}),E.jsx(cc,{variant:e}),t&&E.jsx(F,{danger:!0,confirm:b(`Delete ${r}?`,`删除 ${r}？`),run:()=>x(dc,{id:n}),children:b(`Delete`,`删除`)})]})}var hc=w(`query ItemDetail($id: ID!) {
  item(id: $id) { title sellingPoint description onSale listed images { url } category { id } allVariants { ...VariantRow } }
}`),gc=w(`mutation ItemCreate($input: ItemCreateInput!) { itemCreate(input: $input) { item { id } userErrors { ...Refusal } } }`),_c=w(`mutation ItemUpdate($id: ID!, $input: ItemUpdateInput!) { itemUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),el=w(`mutation ItemDelete($id: ID!) { itemDelete(id: $id) { userErrors { ...Refusal } } }`),tl=E.jsxs(E.Fragment,{children:[E.jsxs(`div`,{className:`fields`,children:[E.jsx(f,{name:`title`,label:b(`Title`,`名称`),required:!0}),E.jsx(X.Item,{name:`categoryId`,label:b(`Category`,`分类`),children:E.jsx(so,{})})]}),E.jsx(f,{name:`sellingPoint`,label:b(`Selling point`,`卖点`)}),E.jsx(X.Item,{name:`imageUrls`,label:b(`Images`,`图片`),children:E.jsx(function({id:e,value:t=[],onChange:n}){let[r,i]=T.useState(``),a=e=>n?.([...new Set(e)]);function o(){r.trim()&&a([...t,r.trim()]),i(``)}return E.jsxs(`div`,{className:`stack`,children:[E.jsx(`div`,{className:`row`,hidden:t.length===0,children:t.map((e,n)=>E.jsxs(`div`,{children:[E.jsx(`img`,{className:`thumbnail large`,src:e,alt:b(`Image ${n+1}`,`图片 ${n+1}`)}),E.jsx(y,{type:`text`,icon:E.jsx(fn,{}),disabled:n===0,"aria-label":b(`Make it the main image`,`设为主图`),onClick:()=>a([e,...t])}),E.jsx(y,{type:`text`,icon:E.jsx(ee,{}),"aria-label":b(`Remove the image`,`移除图片`),onClick:()=>a(t.filter(t=>t!==e))})]},e))}),E.jsxs(`div`,{className:`row`,children:[E.jsx(gs,{multiple:!0,onUploaded:e=>a([...t,...e])}),E.jsx(Y,{id:e,style:{flex:`1 1 140px`},placeholder:b(`or paste a link`,`或粘贴图片链接`),value:r,onChange:e=>i(e.target.value),onBlur:o,onPressEnter:e=>{e.preventDefault(),o()}})]})]})},{})}),E.jsx(X.Item,{name:`description`,label:b(`Description`,`描述`),children:E.jsx(da,{})}),E.jsx(q,{name:`onSale`,label:b(`On sale`,`上架`)})]});w(`fragment WholeArticle on Article { id kind status title summary body coverUrl revision reviewNote items { id title } }`);var nl=w(`query ArticleDetail($id: ID!) { article(id: $id) { ...WholeArticle } }`),rl=w(`mutation ArticleCreate($input: ArticleCreateInput!) { articleCreate(input: $input) { userErrors { ...Refusal } } }`),il=w(`mutation ArticleUpdate($id: ID!, $input: ArticleUpdateInput!) { articleUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),al=w(`mutation ArticleReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {
  articleReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }
}`);function ol({id:e,close:t}){return E.jsx(P,{read:S(nl,{id:e},{gcTime:0,refetchOnWindowFocus:!1}),children:({article:e})=>e?e.kind===`GUIDE`?E.jsx(sl,{guide:e,close:t}):E.jsx(cl,{note:e,close:t}):E.jsx(N,{})})}function sl({guide:e,close:t}){return E.jsxs(O,{initial:{...e,itemIds:e?.items.map(({id:e})=>e),draft:e?.status===`DRAFT`},submit:t=>e?x(il,{id:e.id,input:t}):x(rl,{input:{...t,kind:`GUIDE`}}),onDone:t,onCancel:t,children:[E.jsx(f,{name:`title`,label:b(`Title`,`标题`),required:!0}),E.jsx(f,{name:`summary`,label:b(`Summary`,`摘要`)}),E.jsx(X.Item,{name:`coverUrl`,label:b(`Cover`,`封面`),children:E.jsx(_s,{})}),E.jsx(X.Item,{name:`body`,label:b(`Text`,`正文`),rules:D,children:E.jsx(da,{})}),E.jsx(X.Item,{name:`itemIds`,label:b(`Linked items`,`关联商品`),children:E.jsx(ro,{multiple:!0,chosen:e?.items.map(no)})}),E.jsx(q,{name:`draft`,label:b(`Keep it as a draft`,`保存为草稿`)})]})}function cl({note:e,close:t}){let{id:n,revision:r}=e;return E.jsxs(O,{action:b(`Confirm`,`确认`),initial:{note:e.reviewNote??``},submit:e=>x(al,{id:n,revision:r,...e}),onDone:t,onCancel:t,children:[E.jsx(X.Item,{children:E.jsxs(V,{wide:!0,url:e.coverUrl,children:[E.jsx(`b`,{children:e.title}),E.jsx(`div`,{className:`quiet`,children:e.summary})]})}),E.jsx(X.Item,{extra:e.items.map(({title:e})=>e).join(`, `),children:E.jsx(sa,{html:e.body,title:e.title})}),E.jsx(X.Item,{name:`approve`,label:b(`Decision`,`审核结果`),rules:D,children:E.jsx(st.Group,{options:[{value:!0,label:b(`Publish`,`发布`)},{value:!1,label:b(`Reject`,`驳回`)}]})}),E.jsx(f,{name:`note`,label:b(`Message to the author`,`给作者的说明`)})]})}var ll=w(`query Articles($after: String, $search: String, $kind: ArticleKind, $status: ArticleStatus) {
  allArticles(after: $after, search: $search, kind: $kind, status: $status) {
    totalCount pageInfo { ...Paging }
    nodes { id kind status title summary coverUrl recommended updatedAt author { username } engagement { views } }
  }
}`),ul=w(`mutation ArticleRecommend($id: ID!, $recommended: Boolean!) {
  articleRecommend(id: $id, recommended: $recommended) { userErrors { ...Refusal } }
}`),dl=w(`mutation ArticleDelete($id: ID!) { articleDelete(id: $id) { userErrors { ...Refusal } } }`),fl={GUIDE:[b(`Guide`,`攻略`)],NOTE:[b(`Note`,`笔记`)]},pl={PENDING_REVIEW:[b(`To review`,`待审核`),`orange`],PUBLISHED:[b(`Published`,`已发布`),`green`],REJECTED:[b(`Rejected`,`已驳回`),`red`],DRAFT:[b(`Draft`,`草稿`)]};w(`fragment BannerRow on Banner {
  id title imageUrl kind url position startsAt endsAt showing
  target { ... on Item { id title } ... on Article { id title } ... on Category { id title: name } }
}`);var ml=w(`query Banners($after: String) { allBanners(after: $after) { totalCount pageInfo { ...Paging } nodes { ...BannerRow } } }`),hl=w(`mutation BannerCreate($input: BannerCreateInput!) { bannerCreate(input: $input) { userErrors { ...Refusal } } }`),gl=w(`mutation BannerUpdate($id: ID!, $input: BannerUpdateInput!) { bannerUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),_l=w(`mutation BannerDelete($id: ID!) { bannerDelete(id: $id) { userErrors { ...Refusal } } }`),eu={ITEM:[b(`Item`,`商品`)],CATEGORY:[b(`Category`,`分类`)],ARTICLE:[b(`Article`,`文章`)],LINK:[b(`Link`,`链接`)]},tu={true:[b(`Showing`,`展示中`),`green`],false:[b(`Not showing`,`未展示`)]};function nu({banner:e}){return E.jsx(j,{label:e?b(`Edit`,`编辑`):b(`New banner`,`新建轮播图`),button:e?void 0:k,initial:e?{...e,targetId:e.target?.id}:{kind:`ITEM`,position:0},submit:t=>e?x(gl,{id:e.id,input:t}):x(hl,{input:t}),children:({kind:t=`ITEM`})=>E.jsxs(E.Fragment,{children:[E.jsx(f,{name:`title`,label:b(`Title`,`标题`),required:!0}),E.jsx(X.Item,{name:`imageUrl`,label:b(`Picture`,`图片`),rules:D,children:E.jsx(_s,{})}),E.jsx(ru,{kind:t,chosen:e?.target}),E.jsxs(`div`,{className:`fields`,children:[E.jsx(J,{name:`startsAt`,label:b(`Shown from`,`开始时间`)}),E.jsx(J,{name:`endsAt`,label:b(`Shown until`,`结束时间`)}),E.jsx(d,{name:`position`,label:b(`Position`,`排序`),extra:b(`Lower ones come first.`,`数字越小越靠前。`),required:!0})]})]})})}function ru({kind:e,chosen:t}){let n=X.useFormInstance(),r=t?[no(t)]:[],i={ITEM:E.jsx(ro,{chosen:r}),ARTICLE:E.jsx(io,{chosen:r}),CATEGORY:E.jsx(so,{})};return E.jsxs(E.Fragment,{children:[E.jsx(X.Item,{name:`kind`,label:b(`Leads to`,`跳转到`),children:E.jsx(st.Group,{optionType:`button`,options:ra(eu),onChange:()=>n.setFieldValue(`targetId`,null)})}),e===`LINK`?E.jsx(f,{name:`url`,label:b(`Address`,`链接地址`),extra:b(`An http or https address, or a path on this site.`,`http、https 地址或本站路径。`),required:!0}):E.jsx(X.Item,{name:`targetId`,label:eu[e][0],rules:D,children:i[e]})]})}var iu=w(`query Comments($after: String, $status: CommentStatus) {
  allComments(after: $after, status: $status) {
    totalCount pageInfo { ...Paging }
    nodes { id status body rating verifiedPurchase createdAt author { username } subject { id ... on Item { title } ... on Article { title } } }
  }
}`),au=w(`mutation CommentHide($id: ID!, $hidden: Boolean!) { commentHide(id: $id, hidden: $hidden) { userErrors { ...Refusal } } }`),ou=w(`mutation CommentReply($input: CommentCreateInput!) { commentCreate(input: $input) { userErrors { ...Refusal } } }`),su={VISIBLE:[b(`Visible`,`显示中`),`green`],HIDDEN:[b(`Hidden`,`已隐藏`)]},cu={PENDING_PAYMENT:[b(`Unpaid`,`待付款`)],PAID:[b(`To ship`,`待发货`),`orange`],SHIPPED:[b(`Shipped`,`已发货`),`blue`],COMPLETED:[b(`Completed`,`已完成`),`green`],CLOSED:[b(`Closed`,`已关闭`)],REFUNDED:[b(`Refunded`,`已退款`),`red`]},lu={PLACED:b(`Placed`,`已下单`),PAID:b(`Paid`,`已付款`),SHIPPED:b(`Shipped`,`已发货`),TRACKING_CHANGED:b(`Tracking corrected`,`已修改物流`),COMPLETED:b(`Completed`,`已完成`),CLOSED:b(`Closed`,`已关闭`),REFUNDED:b(`Refunded in full`,`已全额退款`),REFUND_REQUESTED:b(`Refund requested`,`申请退款`),REFUND_DECLINED:b(`Refund declined`,`已拒绝退款`),REFUND_STARTED:b(`Refund sent`,`已发起退款`),REFUND_CANCELLED:b(`Refund cancelled`,`已取消退款`),PARTLY_REFUNDED:b(`Partly refunded`,`已部分退款`),PAYMENT_RETURNED:b(`Surplus payment returned`,`已退回多余付款`)},uu={ALIPAY_QR:b(`Alipay QR code`,`支付宝扫码`),ALIPAY_WAP:b(`Alipay on a phone`,`支付宝手机网站`),ALIPAY_PAGE:b(`Alipay on a computer`,`支付宝电脑网站`),ALIPAY_APP:b(`Alipay in an app`,`支付宝 App`),WALLET:b(`Wallet`,`钱包余额`)},du={PENDING:[b(`Waiting`,`待支付`)],SUCCEEDED:[b(`Received`,`已收款`),`green`],CLOSED:[b(`Closed`,`已关闭`)],REFUNDED:[b(`Refunded`,`已退款`),`red`]},fu={REQUESTED:[b(`Requested`,`待审核`),`orange`],PENDING:[b(`Being sent`,`退款中`),`blue`],SUCCEEDED:[b(`Sent back`,`已退回`),`green`],FAILED:[b(`Failed`,`失败`),`red`],DECLINED:[b(`Declined`,`已拒绝`)],CANCELLED:[b(`Cancelled`,`已取消`)]},pu={STAFF:b(`By staff`,`商家发起`),CUSTOMER:b(`The buyer asked`,`买家申请`),LATE:b(`Paid too late`,`超时付款`),DUPLICATE:b(`Paid twice`,`重复付款`)},mu=w(`query Orders($after: String, $filter: OrderFilter) {
  allOrders(after: $after, filter: $filter) {
    totalCount pageInfo { ...Paging }
    nodes { id number status createdAt total { amount } customer { ...Person } lines { title quantity } }
  }
}`);function hu({order:e}){return e&&E.jsx(o,{className:`tight`,to:`/orders/${e.id}`,children:e.number})}function gu({filter:e}){return E.jsx(p,{operation:mu,variables:{filter:e},list:e=>e.allOrders,empty:b(`No orders here.`,`没有订单。`),columns:[[b(`Number`,`订单号`),e=>E.jsx(hu,{order:e})],[b(`Placed`,`下单时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Customer`,`顾客`),({customer:e})=>E.jsx(aa,{user:e})],[b(`Goods`,`商品`),({lines:[e,...t]})=>E.jsxs(E.Fragment,{children:[e?.title,` × `,e?.quantity,` `,t.length>0&&E.jsx(`span`,{className:`quiet tight`,children:b(`and ${t.length} more`,`等 ${t.length+1} 种`)})]})],[b(`Status`,`状态`),({status:e})=>E.jsx(R,{of:e,words:cu})],[b(`Total`,`金额`),({total:e})=>E.jsx(z,{of:e}),`right`]]})}var _u=w(`query CouponLog($after: String, $couponId: ID, $customerId: ID) {
  couponLog(after: $after, couponId: $couponId, customerId: $customerId) {
    totalCount pageInfo { ...Paging }
    nodes { action note createdAt coupon { title } customer { ...Person } actor { username } }
  }
}`),ed={CREATED:b(`Created`,`创建`),REVISED:b(`Revised`,`修改`),APPROVED:b(`Approved`,`审核通过`),REJECTED:b(`Rejected`,`驳回`),WITHDRAWN:b(`Withdrawn`,`停发`),CLAIMED:b(`Claimed`,`领取`),BOUGHT:b(`Bought with points`,`积分兑换`),GRANTED:b(`Given`,`发放`),USED:b(`Used`,`使用`),RETURNED:b(`Returned`,`退回`),EXPIRED:b(`Expired`,`过期`)};function td(e){return E.jsx(p,{operation:_u,variables:e,list:e=>e.couponLog,empty:b(`Nothing has happened yet.`,`暂无记录。`),columns:[[b(`Coupon`,`优惠券`),({coupon:e})=>e.title],[b(`What`,`事件`),({action:e,note:t})=>E.jsxs(E.Fragment,{children:[ed[e],E.jsx(`div`,{className:`quiet`,children:t})]})],[b(`Customer`,`顾客`),({customer:e})=>E.jsx(aa,{user:e})],[b(`By`,`操作人`),({actor:e})=>e?.username],[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e})]]})}var nd=w(`query Customers($after: String, $search: String, $role: Role) {
  users(after: $after, search: $search, role: $role) {
    totalCount pageInfo { ...Paging }
    nodes { ...Person email phone role disabled createdAt points walletBalance { amount } }
  }
}`),rd={CUSTOMER:[b(`Customer`,`顾客`)],STAFF:[b(`Staff`,`员工`),`blue`],ADMIN:[b(`Admin`,`管理员`),`orange`]};function id({user:{role:e,disabled:t}}){return E.jsxs(E.Fragment,{children:[e&&E.jsx(R,{of:e,words:rd}),` `,t&&E.jsx(W,{color:`red`,children:b(`Barred`,`已禁用`)})]})}var ad=w(`query WalletHistory($id: ID!, $after: String) {
  user(id: $id) {
    walletHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount { amount } balance { amount } order { id number } } }
  }
}`),od=w(`query PointsHistory($id: ID!, $after: String) {
  user(id: $id) { pointsHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount balance } } }
}`),sd={TOP_UP:b(`Top-up`,`充值`),PURCHASE:b(`Purchase`,`消费`),REFUND:b(`Refund`,`退款`),CHECK_IN:b(`Check-in`,`签到`),STREAK_BONUS:b(`Streak bonus`,`连续签到奖励`),REFERRAL:b(`Referral`,`邀请好友`),ORDER_REWARD:b(`Completed order`,`订单奖励`),COUPON_PURCHASE:b(`Coupon bought`,`兑换优惠券`)};function cd({id:e}){return E.jsx(p,{operation:ad,variables:{id:e},list:e=>e.user?.walletHistory,empty:b(`The wallet has not been used.`,`钱包没有记录。`),columns:[[b(`Kind`,`类型`),({kind:e})=>sd[e]],[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Order`,`订单`),({order:e})=>E.jsx(hu,{order:e})],[b(`Change`,`变动`),({amount:e})=>E.jsx(z,{of:e}),`right`],[b(`Balance`,`余额`),({balance:e})=>E.jsx(z,{of:e}),`right`]]})}function ld({id:e}){return E.jsx(p,{operation:od,variables:{id:e},list:e=>e.user?.pointsHistory,empty:b(`No points have been earned.`,`没有积分记录。`),columns:[[b(`Kind`,`类型`),({kind:e})=>sd[e]],[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Change`,`变动`),({amount:e})=>e,`right`],[b(`Balance`,`余额`),({balance:e})=>e,`right`]]})}var ud=w(`query CustomerDetail($id: ID!) {
  user(id: $id) { ...Person email phone role disabled referralCode createdAt points walletBalance { amount } }
}`),dd=w(`mutation UserRoleSet($id: ID!, $role: Role!) { userRoleSet(id: $id, role: $role) { userErrors { ...Refusal } } }`),fd=w(`mutation UserDisabledSet($id: ID!, $disabled: Boolean!) { userDisabledSet(id: $id, disabled: $disabled) { userErrors { ...Refusal } } }`);function pd({user:{id:e,role:t,disabled:n}}){let{me:r,isAdmin:i}=L();if(e===r.id||!i&&t!==`CUSTOMER`)return null;let a=b(`Sign this user out, and bar them from signing in?`,`强制退出并禁止该用户登录？`);return E.jsxs(E.Fragment,{children:[i&&E.jsx(j,{label:b(`Change role`,`更改角色`),button:{size:`middle`},initial:{role:t??void 0},submit:t=>x(dd,{id:e,...t}),children:E.jsx(X.Item,{name:`role`,extra:b(`Staff run the catalogue and the orders. Admins also assign roles and configure the shop.`,`员工管理商品和订单；管理员还可以分配角色、配置商店。`),children:E.jsx(st.Group,{options:ra(rd)})})}),E.jsx(F,{size:`middle`,danger:!n,confirm:n?void 0:a,run:()=>x(fd,{id:e,disabled:!n}),children:n?b(`Let in again`,`解除禁用`):b(`Bar`,`禁用`)})]})}var md=e=>new Date(e).toLocaleDateString(fr,{month:`short`,day:`numeric`,timeZone:`UTC`});function hd({title:e,days:t,series:n,format:r=String}){let i=function(e){let t=Math.max(e/2,1),n=10**Math.floor(Math.log10(t));return 2*Math.ceil(t/n)*n}(Math.max(0,...t.map(e=>n.reduce((t,{value:n})=>t+n(e),0))));return E.jsxs(`figure`,{className:`chart`,"aria-label":e,children:[E.jsx(`div`,{className:`chart-scale`,"aria-hidden":!0,children:[i,i/2,0].map(e=>E.jsx(`span`,{children:e.toLocaleString(fr,{notation:`compact`})},e))}),E.jsx(`div`,{className:`chart-bars`,children:t.map(e=>{let t=[md(e.date),...n.map(({name:t,value:n})=>`${t} ${r(n(e))}`)].join(` · `);return E.jsx(dt,{title:t,children:E.jsx(`div`,{className:`chart-bar`,role:`img`,"aria-label":t,children:n.map(({name:t,color:n,value:r})=>r(e)>0&&E.jsx(`div`,{style:{height:`${100*r(e)/i}%`,minHeight:2,background:n}},t))})},e.date)})}),E.jsx(`div`,{className:`chart-foot`,"aria-hidden":!0,children:[t[0],t[t.length>>1],t.at(-1)].map((e,t)=>e&&E.jsx(`span`,{children:md(e.date)},t))}),E.jsx(`figcaption`,{className:`chart-key`,children:n.map(({name:e,color:t})=>E.jsxs(`span`,{children:[E.jsx(`i`,{style:{background:t}}),e]},e))})]})}var gd=w(`query Attention($isAdmin: Boolean!) {
  toShip: allOrders(first: 1, filter: { status: PAID }) { totalCount }
  requests: refunds(first: 1, status: REQUESTED) { totalCount }
  allCoupons(first: 1, status: PENDING_REVIEW) { totalCount }
  allArticles(first: 1, status: PENDING_REVIEW) { totalCount }
  paymentExceptions(first: 1) { totalCount }
  deadLetters(first: 1) { totalCount }
  jobDays(days: 7) @include(if: $isAdmin) { failed }
}`);function _d(){let e=S(gd,{isAdmin:L().isAdmin},{refetchInterval:3e4});return E.jsx(P,{read:e,children:e=>{let t=[[b(`Orders to ship`,`待发货订单`),`/orders?status=PAID`,e.toShip?.totalCount],[b(`Refund requests`,`退款申请`),`/refunds?status=REQUESTED`,e.requests?.totalCount],[b(`Coupons to review`,`待审优惠券`),`/coupons?status=PENDING_REVIEW`,e.allCoupons?.totalCount],[b(`Notes to review`,`待审笔记`),`/articles?status=PENDING_REVIEW`,e.allArticles?.totalCount],[b(`Payment exceptions`,`支付异常`),`/payment-exceptions`,e.paymentExceptions?.totalCount],[b(`Failed jobs, 7 days`,`7 天内失败任务`),`/jobs?tab=history&status=FAILED`,e.jobDays?.reduce((e,t)=>e+t.failed,0)],[b(`Dead letters`,`死信`),`/dead-letters`,e.deadLetters?.totalCount]];return E.jsx(`section`,{className:`tiles`,"aria-label":b(`Needs attention`,`待处理`),children:t.map(([e,t,n])=>n!==void 0&&E.jsx(H,{label:e,to:t,warn:n>0,children:n},t))})}})}var ef=w(`query Dashboard($days: Int!) {
  salesDays(days: $days) { date orders sales { amount } refunded { amount } }
  bestSellers(days: $days, first: 5) { units sales { amount } item { id title image { thumbnailUrl } } }
  lowStock(first: 5) { id sku options { name value } stock { onHand held } item { id title image { thumbnailUrl } } }
}`);function tf({days:e}){let t=ia(),n=e.reduce((e,t)=>e+Number(t.sales.amount),0),r=e.reduce((e,t)=>e+t.orders,0),[i,a]=[b(`Sales by day`,`每日销售额`),b(`Orders by day`,`每日订单数`)];return E.jsxs(E.Fragment,{children:[E.jsx(v,{size:`small`,title:i,extra:b(`${t.format(n)} before refunds`,`共 ${t.format(n)}（含退款）`),children:E.jsx(hd,{title:i,days:e,format:t.format,series:[{name:b(`Kept`,`实收`),color:`#17695b`,value:e=>Number(e.sales.amount)-Number(e.refunded.amount)},{name:b(`Refunded`,`已退款`),color:`#e0a23b`,value:e=>Number(e.refunded.amount)}]})}),E.jsx(v,{size:`small`,title:a,extra:b(`${r} in all`,`共 ${r} 单`),children:E.jsx(hd,{title:a,days:e,series:[{name:b(`Paid orders`,`已付款订单`),color:`#4a7fb5`,value:e=>e.orders}]})})]})}function nf({sellers:e}){return E.jsx(v,{size:`small`,title:b(`Best sellers`,`热销商品`),children:E.jsx(m,{rows:e,empty:b(`Nothing was sold in this period.`,`这段时间没有销量。`),columns:[[b(`Item`,`商品`),({item:t,units:n})=>E.jsxs(V,{url:t.image?.thumbnailUrl,children:[E.jsx(o,{to:`/items/${t.id}`,children:t.title}),E.jsx(`div`,{className:`meter`,style:{width:140*n/(e[0]?.units??1)}})]})],[b(`Sold`,`销量`),({units:e,sales:t})=>E.jsxs(E.Fragment,{children:[E.jsx(`div`,{children:e}),E.jsx(`span`,{className:`quiet`,children:E.jsx(z,{of:t})})]}),`right`]]})})}function rf({variants:e}){return E.jsx(v,{size:`small`,title:b(`Lowest stock`,`库存预警`),extra:b(`10 or fewer`,`不超过 10 件`),children:E.jsx(m,{rows:e,empty:b(`Nothing is running out.`,`库存充足。`),columns:[[b(`Variant`,`规格`),({item:e,options:t,sku:n})=>E.jsxs(V,{url:e.image?.thumbnailUrl,children:[E.jsx(o,{to:`/items/${e.id}`,children:e.title}),E.jsx(`div`,{className:`quiet`,children:U(t)||n})]})],[b(`Available`,`可售`),({stock:e})=>e&&E.jsx(`b`,{className:`warn`,children:e.onHand-e.held}),`right`]]})})}function af({id:e,goods:t,value:n=[],onChange:r}){return E.jsx(`div`,{id:e,children:t.map(({variantId:e,label:t,most:i})=>E.jsxs(`label`,{className:`branch row spread`,children:[E.jsx(`span`,{style:{flex:1},children:t}),E.jsx(et,{min:0,max:i,precision:0,placeholder:`0`,disabled:i===0,value:n.find(t=>t.variantId===e)?.quantity,onChange:t=>function(e,t){let i=n.filter(t=>t.variantId!==e);r?.(t?[...i,{variantId:e,quantity:t}]:i)}(e,t)}),E.jsxs(`span`,{className:`quiet`,children:[`/ `,i]})]},e))})}var of=w(`mutation OrderShip($id: ID!, $carrier: String!, $trackingNumber: String!) {
  orderShip(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }
}`),sf=w(`mutation OrderRetrack($id: ID!, $carrier: String!, $trackingNumber: String!) {
  orderTrackingUpdate(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }
}`),cf=w(`mutation OrderComplete($id: ID!) { orderConfirmReceipt(id: $id) { userErrors { ...Refusal } } }`),lf=w(`mutation OrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { ...Refusal } } }`),uf=w(`mutation OrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { ...Refusal } } }`),df=E.jsxs(E.Fragment,{children:[E.jsx(f,{name:`carrier`,label:b(`Carrier`,`承运商`),required:!0}),E.jsx(f,{name:`trackingNumber`,label:b(`Tracking number`,`运单号`),required:!0})]});function ff({order:e}){let{id:t,status:n,shipment:r}=e;return E.jsxs(E.Fragment,{children:[n===`PENDING_PAYMENT`&&E.jsx(F,{danger:!0,size:`middle`,confirm:b(`Close this unpaid order?`,`关闭该未付款订单？`),run:()=>x(lf,{id:t}),children:b(`Close the order`,`关闭订单`)}),[`PAID`,`SHIPPED`,`COMPLETED`].includes(n)&&E.jsx(pf,{order:e}),n===`PAID`&&E.jsx(j,{label:b(`Ship`,`发货`),action:b(`Ship`,`发货`),button:k,submit:e=>x(of,{id:t,...e}),children:df}),n===`SHIPPED`&&E.jsxs(E.Fragment,{children:[E.jsx(j,{label:b(`Correct tracking`,`修改物流`),button:{size:`middle`},initial:{...r},submit:e=>x(sf,{id:t,...e}),children:df}),E.jsx(F,{size:`middle`,confirm:b(`Has this order arrived?`,`确认订单已送达？`),run:()=>x(cf,{id:t}),children:b(`Complete`,`完成`)})]})]})}function pf({order:e}){let t=e.lines.map(({variant:e,title:t,options:n,quantity:r,refundedQuantity:i})=>({variantId:e.id,label:`${t} ${U(n)}`.trim(),most:r-i}));return E.jsx(j,{label:b(`Refund`,`退款`),action:b(`Send the refund`,`确认退款`),button:{size:`middle`},initial:{extent:`lines`,restock:!e.shipment},submit:({extent:t,...n},r)=>x(uf,{input:{...n,full:t===`full`||void 0,orderId:e.id,idempotencyKey:r}}),children:({extent:n})=>E.jsxs(E.Fragment,{children:[E.jsx(X.Item,{name:`extent`,extra:E.jsxs(E.Fragment,{children:[b(`Left to refund: `,`可退金额：`),E.jsx(z,{of:e.refundable})]}),children:E.jsx(st.Group,{options:[{value:`lines`,label:b(`Some goods`,`按商品`)},{value:`amount`,label:b(`An amount`,`按金额`)},{value:`full`,label:b(`All that is left`,`全部`)}]})}),n===`lines`&&E.jsx(X.Item,{name:`lines`,rules:[{required:!0,message:b(`Say how many units to refund.`,`请填写退款数量。`)}],children:E.jsx(af,{goods:t})}),n===`amount`&&E.jsx(K,{name:`amount`,label:b(`Amount`,`金额`),required:!0}),E.jsx(f,{name:`reason`,label:b(`Reason`,`原因`),extra:b(`The buyer can read it.`,`买家可见。`)}),n!==`amount`&&E.jsx(q,{name:`restock`,label:b(`Put the goods back on sale`,`商品退回库存`)})]})})}w(`fragment RefundRow on Refund {
  id status cause reason reply createdAt amount { amount } lines { quantity line { title } } order { id number shipment { carrier } }
}`);var mf=w(`query Refunds($after: String, $status: RefundStatus) {
  refunds(after: $after, status: $status) { totalCount pageInfo { ...Paging } nodes { ...RefundRow } }
}`),hf=w(`mutation RefundReview($id: ID!, $approve: Boolean!, $reply: String, $restock: Boolean) {
  refundReview(id: $id, approve: $approve, reply: $reply, restock: $restock) { userErrors { ...Refusal } }
}`),gf=w(`mutation RefundRetry($id: ID!) { refundRetry(id: $id) { userErrors { ...Refusal } } }`),_f=w(`mutation RefundCancel($id: ID!) { refundCancel(id: $id) { userErrors { ...Refusal } } }`),ep=[[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Why`,`原因`),({cause:e,reason:t,reply:n,lines:r})=>E.jsxs(E.Fragment,{children:[pu[e],t&&`: ${t}`,E.jsx(`div`,{className:`quiet`,children:r.map(({line:e,quantity:t})=>`${e.title} × ${t}`).join(`, `)}),n&&E.jsxs(`div`,{className:`quiet`,children:[b(`Reply: `,`回复：`),n]})]})],[b(`Status`,`状态`),({status:e})=>E.jsx(R,{of:e,words:fu})],[b(`Amount`,`金额`),({amount:e})=>E.jsx(z,{of:e}),`right`],[b(`Actions`,`操作`),e=>E.jsx(np,{refund:e}),`right`]],tp=[[b(`Order`,`订单`),({order:e})=>e?E.jsx(hu,{order:e}):b(`A top-up`,`充值`)],...ep];function np({refund:{id:e,status:t,cause:n,amount:r,order:i}}){if(t===`REQUESTED`){let t=E.jsx(f,{name:`reply`,label:b(`Reply to the buyer`,`回复买家`)}),n=t=>n=>x(hf,{id:e,approve:t,...n});return E.jsxs(`div`,{className:`row end`,children:[E.jsxs(j,{label:b(`Approve`,`同意`),action:b(`Send the refund`,`确认退款`),button:{type:`primary`},initial:{restock:!i?.shipment},submit:n(!0),children:[E.jsxs(`p`,{children:[b(`The buyer gets back `,`将退回 `),E.jsx(`b`,{children:E.jsx(z,{of:r})})]}),t,E.jsx(q,{name:`restock`,label:b(`Put the goods back on sale`,`商品退回库存`)})]}),E.jsx(j,{label:b(`Decline`,`拒绝`),action:b(`Decline`,`拒绝`),submit:n(!1),children:t})]})}return t!==`PENDING`&&t!==`FAILED`?null:E.jsxs(`div`,{className:`row end`,children:[E.jsx(F,{run:()=>x(gf,{id:e}),children:b(`Retry`,`重试`)}),t===`FAILED`&&(n===`STAFF`||n===`CUSTOMER`)&&E.jsx(F,{danger:!0,confirm:b(`Give up this refund? The buyer does not get the money.`,`放弃该退款？买家将收不到这笔钱。`),run:()=>x(_f,{id:e}),children:b(`Give up`,`放弃`)})]})}w(`fragment WholeOrder on Order {
  id number status payBy customer { ...Person } userCoupon { coupon { title } }
  address { recipient phone province city district street }
  subtotal { amount } discount { amount } shippingFee { amount } total { amount } refunded { amount } refundable { amount }
  lines {
    sku title options { name value } quantity refundedQuantity unitPrice { amount } total { amount }
    variant { id item { id image { thumbnailUrl } } }
  }
  timeline { kind note createdAt actor { username } }
  shipment { carrier trackingNumber }
  payments { id number gatewayNumber method status amount { amount } }
  refunds { ...RefundRow }
}`);var rp=w(`query OrderDetail($id: ID!) { order(id: $id) { ...WholeOrder } }`);function ip({order:e}){return E.jsxs(v,{size:`small`,title:b(`Goods`,`商品`),children:[E.jsx(m,{rows:e.lines,empty:``,columns:[[b(`Item`,`商品`),({title:e,sku:t,options:n,variant:{item:r}})=>E.jsxs(V,{url:r.image?.thumbnailUrl,children:[E.jsx(o,{to:`/items/${r.id}`,children:e}),E.jsxs(`div`,{className:`quiet`,children:[t,` `,U(n)]})]})],[b(`Price`,`单价`),({unitPrice:e})=>E.jsx(z,{of:e}),`right`],[b(`Quantity`,`数量`),({quantity:e,refundedQuantity:t})=>E.jsxs(E.Fragment,{children:[e,t>0&&E.jsx(`div`,{className:`warn`,children:b(`${t} refunded`,`已退 ${t}`)})]}),`right`],[b(`After discount`,`折后金额`),({total:e})=>E.jsx(z,{of:e}),`right`]]}),E.jsx(`div`,{style:{maxWidth:360,margin:`12px 0 0 auto`},children:E.jsx(oa,{of:[[b(`Subtotal`,`小计`),E.jsx(z,{of:e.subtotal})],[b(`Coupon`,`优惠券`),e.userCoupon?.coupon.title],[b(`Discount`,`优惠`),Number(e.discount.amount)>0&&E.jsxs(E.Fragment,{children:[`−`,E.jsx(z,{of:e.discount})]})],[b(`Shipping`,`运费`),E.jsx(z,{of:e.shippingFee})],[b(`Total`,`合计`),E.jsx(`b`,{children:E.jsx(z,{of:e.total})})],[b(`Refunded`,`已退款`),Number(e.refunded.amount)>0&&E.jsx(`span`,{className:`warn`,children:E.jsx(z,{of:e.refunded})})]]})})]})}function ap({order:e}){return E.jsx(v,{size:`small`,title:b(`Payments`,`支付`),children:E.jsx(m,{rows:e.payments,empty:b(`No payment has been started.`,`尚未发起支付。`),columns:[[b(`Method`,`方式`),({method:e})=>uu[e]],[b(`Number`,`单号`),({number:e,gatewayNumber:t})=>E.jsxs(E.Fragment,{children:[e,E.jsx(`div`,{className:`quiet`,children:t})]})],[b(`Status`,`状态`),({status:e})=>E.jsx(R,{of:e,words:du})],[b(`Amount`,`金额`),({amount:e})=>E.jsx(z,{of:e}),`right`]]})})}function op({order:{customer:e,address:t,shipment:n,payBy:r}}){return E.jsx(v,{size:`small`,title:b(`Delivery`,`配送`),children:E.jsx(oa,{of:[[b(`Customer`,`顾客`),E.jsx(aa,{user:e})],[b(`Recipient`,`收件人`),t.recipient],[b(`Phone`,`电话`),t.phone],[b(`Address`,`地址`),[t.province,t.city,t.district,t.street].join(` `)],[b(`Carrier`,`承运商`),n?.carrier],[b(`Tracking number`,`运单号`),n?.trackingNumber],[b(`To be paid by`,`付款期限`),r&&E.jsx(B,{at:r})]]})})}function sp({order:e}){return E.jsx(v,{size:`small`,title:b(`Timeline`,`订单动态`),children:E.jsx(he,{items:e.timeline.map(({kind:e,note:t,actor:n,createdAt:r})=>({content:E.jsxs(E.Fragment,{children:[E.jsx(`b`,{children:lu[e]}),` `,t,E.jsxs(`div`,{className:`quiet`,children:[E.jsx(B,{at:r}),n&&` · ${n.username}`]})]})}))})})}var cp=w(`query PaymentExceptions($after: String, $resolved: Boolean!) {
  paymentExceptions(after: $after, resolved: $resolved) {
    totalCount pageInfo { ...Paging }
    nodes { id kind number reason createdAt resolvedAt resolution payment { order { id number } } refund { order { id number } } }
  }
}`),lp=w(`mutation ExceptionResolve($id: ID!, $resolution: String!) {
  paymentExceptionResolve(id: $id, resolution: $resolution) { userErrors { ...Refusal } }
}`),up={WRONG_AMOUNT:b(`Wrong amount`,`金额不符`),UNKNOWN_TRADE:b(`Unknown trade`,`未知交易`),UNCONFIRMED:b(`Unconfirmed`,`未确认`),OUTSIDE_REFUND:b(`Refunded outside the shop`,`店外退款`),REFUND_DELAYED:b(`Refund delayed`,`退款延迟`),REFUND_REJECTED:b(`Refund rejected`,`退款被拒`)};w(`fragment CouponRow on Coupon {
  id title kind status revision percentOff quantity claimed validDays claimFrom claimUntil usableOn pointsPrice
  amount { amount } maxDiscount { amount } minSpend { amount } category { ...CategoryPath }
}`);var dp=w(`mutation CouponCreate($input: CouponCreateInput!) { couponCreate(input: $input) { userErrors { ...Refusal } } }`),fp=w(`mutation CouponUpdate($id: ID!, $input: CouponCreateInput!) { couponUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),pp={CASH:[b(`Money off, to claim`,`现金券（自行领取）`)],DISCOUNT:[b(`Percent off, for new users`,`折扣券（新用户）`)],BONUS:[b(`Top-up bonus, for referrers`,`充值赠送券（邀请人）`)]},mp={ANY:[b(`Orders and top-ups`,`订单和充值`)],ORDERS:[b(`Orders`,`仅订单`)],TOP_UPS:[b(`Top-ups`,`仅充值`)]},$={kind:b(`Kind`,`类型`),cap:b(`At most`,`最多优惠`),minSpend:b(`Least spend`,`使用门槛`),quantity:b(`How many`,`发放总量`),validDays:b(`Days that it lasts`,`有效天数`),from:b(`Handed out from`,`发放开始`),until:b(`Handed out until`,`发放结束`),category:b(`Only this category`,`限定分类`),usableOn:b(`Spent on`,`适用范围`),pointsPrice:b(`Price in points`,`兑换所需积分`)};function hp({coupon:e}){return e.amount?E.jsx(z,{of:e.amount}):`${Number(e.percentOff)}%`}function gp({coupon:e}){return E.jsx(oa,{of:[[$.kind,pp[e.kind][0]],[b(`Gives`,`面额`),E.jsx(hp,{coupon:e})],[$.cap,e.maxDiscount&&E.jsx(z,{of:e.maxDiscount})],[$.minSpend,E.jsx(z,{of:e.minSpend})],[$.quantity,e.quantity||b(`Unlimited`,`不限`)],[$.validDays,e.validDays],[$.from,e.claimFrom&&E.jsx(B,{at:e.claimFrom})],[$.until,e.claimUntil&&E.jsx(B,{at:e.claimUntil})],[$.category,ca(e.category)],[$.usableOn,mp[e.usableOn][0]],[$.pointsPrice,e.pointsPrice]]})}function _p({amount:e,maxDiscount:t,minSpend:n,category:r,validDays:i,...a}){return{...a,amount:e?.amount,maxDiscount:t?.amount,minSpend:n.amount,categoryId:r?.id,validDays:i??30}}function em({coupon:e}){return E.jsx(j,{label:e?b(`Edit`,`编辑`):b(`New coupon`,`新建优惠券`),action:b(`Hand in for review`,`提交审核`),button:e?void 0:k,initial:e?_p(e):{kind:`CASH`,minSpend:`0`,quantity:0,validDays:30,usableOn:`ANY`},submit:t=>e?x(fp,{id:e.id,input:t}):x(dp,{input:t}),children:({kind:e})=>E.jsxs(E.Fragment,{children:[E.jsx(f,{name:`title`,label:b(`Title`,`名称`),required:!0}),E.jsx(X.Item,{name:`kind`,label:$.kind,children:E.jsx(g,{options:ra(pp)})}),E.jsxs(`div`,{className:`fields`,children:[e!==`DISCOUNT`&&E.jsx(K,{name:`amount`,label:b(`Amount`,`面额`),required:!0}),e===`DISCOUNT`&&E.jsx(K,{name:`percentOff`,label:b(`Percent off`,`优惠比例`),unit:`%`,required:!0}),e===`DISCOUNT`&&E.jsx(K,{name:`maxDiscount`,label:$.cap,extra:b(`100.00 unless given.`,`默认为 100.00。`)}),E.jsx(K,{name:`minSpend`,label:$.minSpend,required:!0}),E.jsx(d,{name:`quantity`,label:$.quantity,extra:b(`0 for unlimited.`,`0 表示不限。`),required:!0}),E.jsx(d,{name:`validDays`,label:$.validDays,required:!0}),E.jsx(J,{name:`claimFrom`,label:$.from}),E.jsx(J,{name:`claimUntil`,label:$.until}),e!==`BONUS`&&E.jsx(X.Item,{name:`categoryId`,label:$.category,children:E.jsx(so,{})}),e!==`BONUS`&&E.jsx(X.Item,{name:`usableOn`,label:$.usableOn,children:E.jsx(g,{options:ra(mp)})}),e===`CASH`&&E.jsx(d,{name:`pointsPrice`,label:$.pointsPrice,extra:b(`Empty to give it away.`,`留空表示免费领取。`)})]})]})})}var tm=w(`query Coupons($after: String, $status: CouponStatus, $kind: CouponKind) {
  allCoupons(after: $after, status: $status, kind: $kind) { totalCount pageInfo { ...Paging } nodes { ...CouponRow } }
}`),nm=w(`mutation CouponReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {
  couponReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }
}`),rm=w(`mutation CouponWithdraw($id: ID!, $note: String) { couponWithdraw(id: $id, note: $note) { userErrors { ...Refusal } } }`),im=w(`mutation CouponGrant($id: ID!, $userIds: [ID!]!) { couponGrant(id: $id, userIds: $userIds) { userErrors { ...Refusal } } }`),am={PENDING_REVIEW:[b(`To review`,`待审核`),`orange`],APPROVED:[b(`Approved`,`已通过`),`green`],REJECTED:[b(`Rejected`,`已驳回`),`red`],WITHDRAWN:[b(`Withdrawn`,`已停发`)]};function om({coupon:e}){let{id:t,title:n,status:r,revision:i}=e,{isAdmin:a}=L(),o=E.jsx(f,{name:`note`,label:b(`Note for the log`,`备注`)});return E.jsxs(`div`,{className:`row end`,children:[r===`PENDING_REVIEW`&&a&&E.jsxs(j,{label:b(`Review`,`审核`),title:n,action:b(`Confirm`,`确认`),button:{type:`primary`},submit:e=>x(nm,{id:t,revision:i,...e}),children:[E.jsx(X.Item,{children:E.jsx(gp,{coupon:e})}),E.jsx(X.Item,{name:`approve`,label:b(`Decision`,`审核结果`),rules:D,extra:b(`Approval freezes the terms.`,`通过后条款不可再修改。`),children:E.jsx(st.Group,{options:[{value:!0,label:b(`Approve`,`通过`)},{value:!1,label:b(`Reject`,`驳回`)}]})}),o]}),(r===`PENDING_REVIEW`||r===`REJECTED`)&&E.jsx(em,{coupon:e}),r===`APPROVED`&&E.jsxs(E.Fragment,{children:[E.jsx(j,{label:b(`Give`,`发放`),title:n,action:b(`Give`,`发放`),submit:e=>x(im,{id:t,...e}),children:E.jsx(X.Item,{name:`userIds`,label:b(`Customers`,`顾客`),rules:D,children:E.jsx(ao,{multiple:!0})})}),E.jsxs(j,{label:b(`Withdraw`,`停发`),title:n,action:b(`Withdraw`,`停发`),submit:e=>x(rm,{id:t,...e}),children:[E.jsx(`p`,{children:b(`It is no longer handed out. Those who hold it can still use it.`,`停止发放后，已领取的顾客仍可使用。`)}),o]})]}),E.jsx(A,{label:b(`Details`,`详情`),title:n,width:900,children:()=>E.jsxs(`div`,{className:`stack`,children:[E.jsx(gp,{coupon:e}),E.jsx(td,{couponId:t})]})})]})}var sm=w(`query FlashSales($after: String) {
  shop { now }
  allFlashSales(after: $after) {
    totalCount pageInfo { ...Paging }
    nodes {
      id quantity remaining perUserLimit startsAt endsAt price { amount }
      variant { sku options { name value } price { amount } item { id title image { thumbnailUrl } } }
    }
  }
}`),cm=w(`mutation FlashSaleCreate($input: FlashSaleCreateInput!) { flashSaleCreate(input: $input) { userErrors { ...Refusal } } }`),lm=w(`mutation FlashSaleEnd($id: ID!) { flashSaleEnd(id: $id) { userErrors { ...Refusal } } }`),um={coming:[b(`Coming`,`未开始`),`blue`],running:[b(`Running`,`进行中`),`green`],over:[b(`Over`,`已结束`)]};function dm({startsAt:e,endsAt:t},n){return new Date(t)<=new Date(n)?`over`:new Date(e)<=new Date(n)?`running`:`coming`}var fm=w(`query Activity($after: String, $filter: ActivityFilter) {
  activityLog(after: $after, filter: $filter) {
    totalCount pageInfo { ...Paging }
    nodes { action arguments outcome ipAddress createdAt actor { ...Person } }
  }
}`),pm={SUCCEEDED:[b(`Succeeded`,`成功`),`green`],REFUSED:[b(`Refused`,`被拒绝`),`orange`],FAILED:[b(`Failed`,`失败`),`red`],UNKNOWN:[b(`Unknown`,`未知`)]},mm=w(`query DeadLetters($after: String) {
  deadLetters(after: $after) { totalCount pageInfo { ...Paging } nodes { id topic consumer payload attempts lastError createdAt } }
}`),hm=w(`mutation DeadLetterRetry($id: ID!) { deadLetterRetry(id: $id) { userErrors { ...Refusal } } }`),gm=w(`mutation DeadLetterRetryAll { deadLetterRetryAll { userErrors { ...Refusal } } }`),_m=w(`mutation DeadLetterDiscard($id: ID!) { deadLetterDiscard(id: $id) { userErrors { ...Refusal } } }`),eh=w(`query JobDays($job: String) { jobDays(job: $job) { date succeeded failed skipped } }`),th=w(`query JobRuns($after: String, $job: String, $status: JobRunStatus, $includeIdle: Boolean!) {
  jobRuns(after: $after, job: $job, status: $status, includeIdle: $includeIdle) {
    totalCount pageInfo { ...Paging }
    nodes { id jobName trigger status scheduledAt durationMs handled error shares { node } }
  }
}`),nh={RUNNING:[b(`Running`,`运行中`),`blue`],SUCCEEDED:[b(`Succeeded`,`成功`),`green`],FAILED:[b(`Failed`,`失败`),`red`],SKIPPED:[b(`Skipped`,`已跳过`)]},rh={SCHEDULE:b(`Schedule`,`按计划`),CATCH_UP:b(`Catching up`,`补跑`),MANUAL:b(`An admin`,`手动`),PARENT:b(`Another job`,`前置任务`)};function ih({names:e}){let[t,n]=Q(`job`,b(`Job`,`任务`),Object.fromEntries(e.map(e=>[e,[e]]))),[r,i]=Q(`status`,b(`Status`,`状态`),nh),[o,s]=T.useState(!1);return E.jsxs(`div`,{className:`stack`,children:[E.jsxs(`div`,{className:`row`,children:[n,i,E.jsx(rt,{checked:o,onChange:({target:e})=>s(e.checked),children:b(`List runs with nothing to do`,`显示空跑记录`)})]}),E.jsx(P,{read:S(eh,{job:t},{placeholderData:a}),children:({jobDays:e})=>E.jsx(hd,{title:b(`Runs by day`,`每日运行次数`),days:e??[],series:[{name:nh.SUCCEEDED[0],color:`#17695b`,value:e=>e.succeeded},{name:nh.SKIPPED[0],color:`#b8bdbb`,value:e=>e.skipped},{name:nh.FAILED[0],color:`#b5342a`,value:e=>e.failed}]})}),E.jsx(p,{operation:th,variables:{job:t,status:r,includeIdle:o||r===`SKIPPED`},refreshMs:5e3,list:e=>e.jobRuns,empty:b(`No runs here.`,`没有运行记录。`),columns:[[b(`Job`,`任务`),({jobName:e,error:t})=>E.jsxs(E.Fragment,{children:[e,E.jsx(`div`,{className:`warn prose`,children:t})]})],[b(`Due`,`计划时间`),({scheduledAt:e})=>E.jsx(B,{at:e,seconds:!0})],[b(`Started by`,`触发方式`),({trigger:e})=>rh[e]],[b(`Status`,`状态`),e=>E.jsx(R,{of:e.status,words:nh})],[b(`Nodes`,`节点`),({shares:e})=>e.map(({node:e})=>e).join(`, `)],[b(`Handled`,`处理数`),({handled:e})=>e,`right`],[b(`Took`,`耗时`),({durationMs:e})=>e!==null&&`${e} ms`,`right`]]})]})}w(`fragment JobRow on Job { name description schedule defaultSchedule paused nextRunAt runs(first: 1) { nodes { status } } }`);var ah=w(`query Jobs { jobs { ...JobRow } clusterNodes { name roles startedAt seenAt } }`),oh=w(`query SchedulePreview($schedule: String!) { schedulePreview(schedule: $schedule) }`),sh=w(`mutation JobRun($name: String!) { jobRun(name: $name) { userErrors { ...Refusal } } }`),ch=w(`mutation JobUpdate($name: String!, $input: JobUpdateInput!) { jobUpdate(name: $name, input: $input) { userErrors { ...Refusal } } }`);function lh({jobs:e}){return E.jsx(m,{rows:e,empty:b(`No jobs.`,`没有任务。`),columns:[[b(`Job`,`任务`),({name:e,description:t})=>E.jsxs(`div`,{style:{maxWidth:400},children:[E.jsx(o,{to:`/jobs?tab=history&job=${e}`,children:e}),E.jsx(`div`,{className:`quiet`,children:t})]})],[b(`Schedule`,`计划`),({schedule:e})=>E.jsx(`code`,{children:e})],[b(`Next run`,`下次运行`),({paused:e,nextRunAt:t})=>e?E.jsx(W,{color:`orange`,children:b(`Paused`,`已暂停`)}):E.jsx(B,{at:t,seconds:!0})],[b(`Last run`,`上次运行`),({runs:{nodes:[e]}})=>e&&E.jsx(R,{of:e.status,words:nh})],[b(`Actions`,`操作`),e=>E.jsx(uh,{job:e}),`right`]]})}function uh({job:{name:e,schedule:t,defaultSchedule:n,paused:r}}){let i=t=>x(ch,{name:e,input:t}),a=b(`Cron, @every 15s, @delay 15s or @after other-job. Empty restores ${n}.`,`Cron 表达式、@every 15s、@delay 15s 或 @after 其他任务。留空恢复为 ${n}。`);return E.jsxs(`div`,{className:`row end`,children:[E.jsx(F,{run:()=>x(sh,{name:e}),children:b(`Run now`,`立即运行`)}),E.jsx(j,{label:b(`Schedule`,`修改计划`),title:e,initial:{schedule:t},submit:i,children:e=>E.jsxs(E.Fragment,{children:[E.jsx(f,{name:`schedule`,label:b(`Schedule`,`计划`),extra:a}),E.jsx(dh,{schedule:e.schedule||n})]})}),E.jsx(F,{run:()=>i({paused:!r}),children:r?b(`Resume`,`恢复`):b(`Pause`,`暂停`)})]})}function dh({schedule:e}){let{data:t,error:n}=S(oh,{schedule:e},{placeholderData:a,gcTime:0}),r=t?.schedulePreview?.map(e=>E.jsx(`div`,{children:E.jsx(B,{at:e,seconds:!0})},e));return E.jsx(`div`,{style:{minHeight:176},children:E.jsx(_,{type:n?`warning`:`info`,title:n?.message??b(`It would next run at`,`接下来的运行时间`),description:!n&&r})})}function fh({nodes:e}){return E.jsx(m,{rows:e,empty:b(`No node has reported.`,`没有在线节点。`),columns:[[b(`Node`,`节点`),({name:e})=>e],[b(`Roles`,`角色`),({roles:e})=>e.join(`, `)],[b(`Started`,`启动时间`),({startedAt:e})=>E.jsx(B,{at:e,seconds:!0})],[b(`Last seen`,`最近心跳`),({seenAt:e})=>E.jsx(B,{at:e,seconds:!0})]]})}function ph(){let{modal:e}=mt.useApp();return t=>{t&&e.success({title:b(`Copy the secret now. It is shown only once.`,`请立即复制密钥，它只显示这一次。`),content:E.jsx(ge.Text,{code:!0,copyable:!0,children:t}),keyboard:!1,width:560})}}w(`fragment PartnerRow on SsoClient {
  id clientId name confidential trusted disabled redirectUris postLogoutRedirectUris backchannelLogoutUri scopes exchangeAudiences
}`);var mh=w(`query Partners($after: String) { ssoClients(after: $after) { totalCount pageInfo { ...Paging } nodes { ...PartnerRow } } }`),hh=w(`mutation PartnerCreate($input: SsoClientCreateInput!) { ssoClientCreate(input: $input) { clientSecret userErrors { ...Refusal } } }`),gh=w(`mutation PartnerUpdate($id: ID!, $input: SsoClientUpdateInput!) { ssoClientUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),_h=w(`mutation PartnerRotate($id: ID!, $overlapHours: Int!) {
  ssoClientSecretRotate(id: $id, overlapHours: $overlapHours) { clientSecret userErrors { ...Refusal } }
}`),eg=[`openid`,`profile`,`email`,`phone`,`shop:read`,`shop:write`,`offline_access`];function tg(e,t,n=!1){return E.jsx(X.Item,{name:e,label:t,rules:[{required:n}],children:E.jsx(g,{mode:`tags`,open:!1,suffixIcon:null,tokenSeparators:[` `,`
`],placeholder:b(`Separate them with spaces`,`多个请用空格分隔`)})})}var ng=E.jsxs(E.Fragment,{children:[E.jsx(f,{name:`name`,label:b(`Name that customers see`,`名称（顾客可见）`),required:!0}),tg(`redirectUris`,b(`Redirect URIs`,`回调地址`),!0),E.jsx(X.Item,{name:`scopes`,label:b(`Scopes`,`权限范围`),children:E.jsx(rt.Group,{options:eg})}),tg(`postLogoutRedirectUris`,b(`Redirect URIs after sign-out`,`退出后的回调地址`)),E.jsx(f,{name:`backchannelLogoutUri`,label:b(`Back-channel logout URI`,`后端退出通知地址`)}),tg(`exchangeAudiences`,b(`Audiences for token exchange`,`令牌交换的受众`)),E.jsx(q,{name:`trusted`,label:b(`Our own site: ask for no consent`,`自有站点：无需用户授权`)})]});function rg({partner:e}){let{id:t,name:n,disabled:r}=e,i=ph(),a=e=>x(gh,{id:t,input:e}),o=b(`Disable ${n}? Its tokens end for good.`,`停用“${n}”？其令牌将永久失效。`);return E.jsxs(`div`,{className:`row end`,children:[E.jsx(j,{label:b(`Edit`,`编辑`),title:n,initial:e,submit:a,children:ng}),e.confidential&&E.jsx(j,{label:b(`New secret`,`重置密钥`),action:b(`Make a new secret`,`生成新密钥`),initial:{overlapHours:24},submit:e=>x(_h,{id:t,...e}),onDone:e=>i(e.ssoClientSecretRotate?.clientSecret),children:E.jsx(d,{name:`overlapHours`,label:b(`Hours for which the old secret still works`,`旧密钥继续有效的小时数`),required:!0})}),E.jsx(F,{danger:!r,confirm:r?void 0:o,run:()=>a({disabled:!r}),children:r?b(`Enable`,`启用`):b(`Disable`,`停用`)})]})}var ig=w(`query Settings {
  shop { showStock shippingFee { amount } freeShippingFrom { amount } }
  pointRules { checkIn referral completedOrder perUnitSpent streakBonuses { day points } }
}`),ag=w(`mutation ShopUpdate($input: ShopUpdateInput!) { shopUpdate(input: $input) { userErrors { ...Refusal } } }`),og=w(`mutation PointRulesUpdate($input: PointRulesUpdateInput!) { pointRulesUpdate(input: $input) { userErrors { ...Refusal } } }`);w(`fragment WebhookRow on Webhook { id url description events paused }`);var sg=w(`query Webhooks { webhooks { ...WebhookRow deliveries(first: 1, status: FAILED) { totalCount } } }`),cg=w(`mutation WebhookCreate($input: WebhookCreateInput!) { webhookCreate(input: $input) { secret userErrors { ...Refusal } } }`),lg=w(`mutation WebhookUpdate($id: ID!, $input: WebhookUpdateInput!) { webhookUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),ug=w(`mutation WebhookRotate($id: ID!) { webhookSecretRotate(id: $id) { secret userErrors { ...Refusal } } }`),dg=w(`mutation WebhookDelete($id: ID!) { webhookDelete(id: $id) { userErrors { ...Refusal } } }`),fg=[`ORDER_PLACED`,`ORDER_PAID`,`ORDER_SHIPPED`,`ORDER_COMPLETED`,`ORDER_CLOSED`,`ORDER_REFUNDED`,`PAYMENT_SUCCEEDED`,`PAYMENT_CLOSED`,`PAYMENT_REFUNDED`,`REFUND_REQUESTED`,`REFUND_DECLINED`,`REFUND_SUCCEEDED`,`REFUND_FAILED`,`REFUND_CANCELLED`,`CUSTOMER_REGISTERED`,`STOCK_ADJUSTED`],pg=e=>e.toLowerCase().replace(`_`,`.`),mg={true:[b(`Paused`,`已暂停`),`orange`],false:[b(`Active`,`已启用`),`green`]},hg=E.jsxs(E.Fragment,{children:[E.jsx(f,{name:`url`,label:b(`Address`,`接收地址`),required:!0}),E.jsx(f,{name:`description`,label:b(`Note`,`备注`)}),E.jsx(X.Item,{name:`events`,label:b(`Events`,`事件`),rules:D,children:E.jsx(rt.Group,{style:{display:`grid`,gridTemplateColumns:`repeat(auto-fill, minmax(160px, 1fr))`},options:fg.map(e=>({value:e,label:pg(e)}))})})]});function gg({webhook:e}){let{id:t,paused:n}=e,r=ph(),i=e=>x(lg,{id:t,input:e});return E.jsxs(`div`,{className:`row end`,children:[E.jsx(j,{label:b(`Edit`,`编辑`),initial:e,submit:i,children:hg}),E.jsx(F,{run:()=>i({paused:!n}),children:n?b(`Resume`,`恢复`):b(`Pause`,`暂停`)}),E.jsx(F,{confirm:b(`Make a new secret? The old one also signs for 24 hours.`,`生成新密钥？旧密钥在 24 小时内仍会用于签名。`),run:()=>x(ug,{id:t}),onDone:e=>r(e.webhookSecretRotate?.secret),children:b(`New secret`,`重置密钥`)}),E.jsx(F,{danger:!0,confirm:b(`Delete it? What it has not sent is never sent.`,`确认删除？未发送的消息将不再发送。`),run:()=>x(dg,{id:t}),children:b(`Delete`,`删除`)})]})}var _g=w(`query WebhookAddress($id: ID!) { node(id: $id) { __typename ... on Webhook { url } } }`),e_=w(`query WebhookLog($id: ID!, $after: String, $status: WebhookDeliveryStatus) {
  node(id: $id) {
    __typename
    ... on Webhook {
      deliveries(after: $after, status: $status) {
        totalCount pageInfo { ...Paging }
        nodes { id messageId event body status nextAttemptAt createdAt attempts { at durationMs statusCode detail } }
      }
    }
  }
}`),t_=w(`mutation WebhookPing($id: ID!) { webhookPing(id: $id) { userErrors { ...Refusal } } }`),n_=w(`mutation WebhookReplayFailed($id: ID!) { webhookReplayFailed(id: $id) { userErrors { ...Refusal } } }`),r_=w(`mutation DeliveryReplay($id: ID!) { webhookDeliveryReplay(id: $id) { userErrors { ...Refusal } } }`),i_={PENDING:[b(`Being sent`,`发送中`),`blue`],DELIVERED:[b(`Delivered`,`已送达`),`green`],FAILED:[b(`Failed`,`失败`),`red`]},a_=[[b(`When`,`时间`),({at:e})=>E.jsx(B,{at:e,seconds:!0})],[b(`Answer`,`响应`),({statusCode:e,detail:t})=>E.jsxs(`code`,{children:[e,` `,t]})],[b(`Took`,`耗时`),({durationMs:e})=>`${e} ms`,`right`]],o_=[{title:b(`Sales`,`销售`),screens:[{path:`/`,title:b(`Dashboard`,`概览`),Icon:ir,Screen:function(){let[e,t]=T.useState(30),n=S(ef,{days:e},{placeholderData:a}),r=[7,30,90].map(e=>({value:e,label:b(`${e} days`,`${e} 天`)}));return E.jsxs(M,{title:b(`Dashboard`,`概览`),actions:E.jsx(tt,{"aria-label":b(`Period`,`时间范围`),options:r,value:e,onChange:t}),children:[E.jsx(_d,{}),E.jsx(P,{read:n,children:({salesDays:e,bestSellers:t,lowStock:n})=>E.jsxs(`div`,{className:`halves`,children:[E.jsx(tf,{days:e??[]}),E.jsx(nf,{sellers:t??[]}),E.jsx(rf,{variants:n??[]})]})})]})}},{path:`/orders`,title:b(`Orders`,`订单`),Icon:_n,Screen:function(){let[e,t]=cs(`number`,b(`Order number`,`订单号`)),[n,r]=Q(`status`,b(`Status`,`状态`),cu),[i,a]=ls();return E.jsxs(M,{title:b(`Orders`,`订单`),children:[E.jsxs(`div`,{className:`row`,children:[t,r,a]}),E.jsx(v,{size:`small`,children:E.jsx(gu,{filter:{number:e,status:n,...i}})})]})},below:{"/:id":function(){let{id:e=``}=u();return E.jsx(P,{read:S(rp,{id:e},{refetchInterval:1e4}),children:({order:e})=>e?E.jsx(M,{title:b(`Order ${e.number}`,`订单 ${e.number}`),back:`/orders`,status:E.jsx(R,{of:e.status,words:cu}),actions:E.jsx(ff,{order:e}),children:E.jsxs(`div`,{className:`split`,children:[E.jsxs(`div`,{className:`stack`,children:[E.jsx(ip,{order:e}),E.jsx(ap,{order:e}),e.refunds.length>0&&E.jsx(v,{size:`small`,title:b(`Refunds`,`退款`),children:E.jsx(m,{rows:e.refunds,columns:ep,empty:``})})]}),E.jsxs(`div`,{className:`stack`,children:[E.jsx(op,{order:e}),E.jsx(sp,{order:e})]})]})}):E.jsx(N,{})})}}},{path:`/refunds`,title:b(`Refunds`,`退款`),Icon:gn,Screen:function(){let[e,t]=Q(`status`,b(`Status`,`状态`),fu);return E.jsxs(M,{title:b(`Refunds`,`退款`),children:[E.jsx(`div`,{className:`row`,children:t}),E.jsx(v,{size:`small`,children:E.jsx(p,{operation:mf,variables:{status:e},list:e=>e.refunds,empty:b(`No refunds here.`,`没有退款。`),columns:tp})})]})}},{path:`/payment-exceptions`,title:b(`Payment exceptions`,`支付异常`),Icon:se,Screen:function(){let[e,t]=Q(`show`,b(`Open`,`未处理`),{open:[b(`Open`,`未处理`)],resolved:[b(`Resolved`,`已处理`)]});return E.jsxs(M,{title:b(`Payment exceptions`,`支付异常`),children:[E.jsx(`div`,{className:`row`,children:t}),E.jsx(v,{size:`small`,children:E.jsx(p,{operation:cp,variables:{resolved:e===`resolved`},list:e=>e.paymentExceptions,empty:b(`None. Money that the shop cannot settle by itself is listed here.`,`没有异常。系统无法自动处理的款项会列在这里。`),columns:[[b(`Kind`,`类型`),({kind:e,number:t})=>E.jsxs(E.Fragment,{children:[up[e],E.jsx(`div`,{className:`quiet`,children:t})]})],[b(`Details`,`详情`),({reason:e})=>e],[b(`Order`,`订单`),({payment:e,refund:t})=>E.jsx(hu,{order:e?.order??t?.order})],[b(`Noticed`,`发现时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Resolution`,`处理结果`),({id:e,resolvedAt:t,resolution:n})=>t?n??b(`It cleared up by itself.`,`已自行恢复。`):E.jsx(j,{label:b(`Resolve`,`处理`),submit:t=>x(lp,{id:e,...t}),children:E.jsx(f,{name:`resolution`,label:b(`What was done`,`处理说明`),extra:b(`This moves no money.`,`此操作不会产生资金变动。`),rows:3,required:!0})})]]})})]})}},{path:`/customers`,title:b(`Customers`,`顾客`),Icon:rn,Screen:function(){let[e,t]=cs(`search`,b(`Name, email or phone`,`用户名、邮箱或手机号`)),[n,r]=Q(`role`,b(`Role`,`角色`),rd);return E.jsxs(M,{title:b(`Customers`,`顾客`),children:[E.jsxs(`div`,{className:`row`,children:[t,r]}),E.jsx(v,{size:`small`,children:E.jsx(p,{operation:nd,variables:{search:e,role:n},list:e=>e.users,empty:b(`No account matches.`,`没有符合条件的账号。`),columns:[[b(`Username`,`用户名`),e=>E.jsx(aa,{user:e})],[b(`Contact`,`联系方式`),({email:e,phone:t})=>e??t],[b(`Role`,`角色`),e=>E.jsx(id,{user:e})],[b(`Registered`,`注册时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Points`,`积分`),({points:e})=>e,`right`],[b(`Wallet`,`钱包`),({walletBalance:e})=>E.jsx(z,{of:e}),`right`]]})})]})},below:{"/:id":function(){let{id:e=``}=u();return E.jsx(P,{read:S(ud,{id:e}),children:({user:t})=>t?E.jsxs(M,{title:t.username,back:`/customers`,status:E.jsx(id,{user:t}),actions:E.jsx(pd,{user:t}),children:[E.jsxs(`div`,{className:`halves`,children:[E.jsx(v,{size:`small`,children:E.jsx(oa,{of:[[b(`Email`,`邮箱`),t.email],[b(`Phone`,`手机号`),t.phone],[b(`Referral code`,`邀请码`),t.referralCode],[b(`Registered`,`注册时间`),E.jsx(B,{at:t.createdAt})]]})}),E.jsxs(`div`,{className:`tiles`,children:[E.jsx(H,{label:b(`Wallet`,`钱包`),children:E.jsx(z,{of:t.walletBalance})}),E.jsx(H,{label:b(`Points`,`积分`),children:t.points})]})]}),E.jsx(v,{size:`small`,children:E.jsx(h,{items:[{key:`orders`,label:b(`Orders`,`订单`),children:E.jsx(gu,{filter:{customerId:e}})},{key:`wallet`,label:b(`Wallet`,`钱包`),children:E.jsx(cd,{id:e})},{key:`points`,label:b(`Points`,`积分`),children:E.jsx(ld,{id:e})},{key:`coupons`,label:b(`Coupons`,`优惠券`),children:E.jsx(td,{customerId:e})}]})})]}):E.jsx(N,{})})}}}]},{title:b(`Catalogue`,`商品`),screens:[{path:`/items`,title:b(`Items`,`商品`),Icon:an,Screen:function(){let e=ce(),[t,n]=cs(`search`,b(`Title or SKU`,`名称或编码`)),[r,i]=Z(`category`),[a,s]=Q(`listed`,b(`Status`,`状态`),tc),[c,l]=Q(`inStock`,b(`Stock`,`库存`),nc);return E.jsxs(M,{title:b(`Items`,`商品`),actions:E.jsx(y,{type:`primary`,onClick:()=>void e(`/items/new`),children:b(`New item`,`新建商品`)}),children:[E.jsxs(`div`,{className:`row`,children:[n,E.jsx(so,{className:`filter`,placeholder:b(`Category`,`分类`),value:r,onChange:i}),s,l]}),E.jsx(v,{size:`small`,children:E.jsx(p,{operation:ec,variables:{search:t,categoryId:r,listed:a&&a===`true`,inStock:c&&c===`true`},list:e=>e.allItems,empty:b(`No items here. Create one, or import a file.`,`没有商品。可以新建，或导入文件。`),columns:[[b(`Item`,`商品`),({id:e,title:t,image:n,allVariants:r})=>E.jsxs(V,{url:n?.thumbnailUrl,children:[E.jsx(o,{to:`/items/${e}`,children:t}),E.jsx(`div`,{className:`quiet`,children:r?.length===1?r[0]?.sku:b(`${r?.length} variants`,`${r?.length} 个规格`)})]})],[b(`Category`,`分类`),e=>ca(e.category)],[b(`Status`,`状态`),e=>E.jsx(R,{of:`${e.listed}`,words:tc})],[b(`Lowest price`,`起售价`),e=>E.jsx(z,{of:e.price}),`right`],[b(`Available`,`可售`),e=>rc(e.allVariants?.map(({stock:e})=>e)??[]),`right`]]})})]})},below:{"/new":function(){let e=ce(),t={sku:``,price:``,onSale:!0};return E.jsx(M,{title:b(`New item`,`新建商品`),back:`/items`,children:E.jsx(v,{children:E.jsxs(O,{action:b(`Create`,`创建`),initial:{onSale:!0,variants:[t]},submit:e=>x(gc,{input:e}),onDone:({itemCreate:t})=>void e(`/items/${t?.item?.id}`,{replace:!0}),children:[tl,E.jsx(fa,{name:`variants`,add:b(`Add a variant`,`添加规格`),blank:t,children:e=>E.jsx(fc,{at:[e],withStock:!0})})]})})})},"/:id":function(){let{id:e=``}=u(),t=ce(),n=E.jsx(F,{danger:!0,size:`middle`,confirm:b(`Delete this item?`,`删除该商品？`),run:()=>x(el,{id:e}),onDone:()=>void t(`/items`),children:b(`Delete`,`删除`)});return E.jsx(P,{read:S(hc,{id:e},{gcTime:0}),children:({item:t})=>t?E.jsxs(M,{title:t.title,back:`/items`,status:E.jsx(R,{of:`${t.listed}`,words:tc}),actions:n,children:[E.jsx(pc,{itemId:e,variants:t.allVariants??[]}),E.jsx(v,{size:`small`,title:b(`Details`,`基本信息`),children:E.jsx(O,{initial:{...t,imageUrls:t.images.map(({url:e})=>e),categoryId:t.category?.id},submit:t=>x(_c,{id:e,input:t}),children:tl})})]}):E.jsx(N,{})})}}},{path:`/categories`,title:b(`Categories`,`分类`),Icon:r,Screen:function(){let{read:e,branches:t}=ma(),[n,r]=T.useState(``),i=t.filter(({path:e})=>e.join(` `).toLowerCase().includes(n.toLowerCase())),a=E.jsxs(j,{label:b(`New category`,`新建分类`),button:k,submit:e=>x(co,{input:e}),children:[mo,ho]});return E.jsxs(M,{title:b(`Categories`,`分类`),actions:a,children:[E.jsx(`div`,{className:`row`,children:E.jsx(Y,{className:`filter`,allowClear:!0,"aria-label":b(`Find`,`查找`),placeholder:b(`Find`,`查找`),onChange:e=>r(e.target.value)})}),E.jsx(v,{size:`small`,children:E.jsx(P,{read:e,children:()=>E.jsxs(E.Fragment,{children:[i.length===0&&E.jsx(pt,{image:pt.PRESENTED_IMAGE_SIMPLE,description:b(`No categories.`,`没有分类。`)}),i.slice(0,200).map(e=>E.jsx(go,{branch:e,withPath:n!==``},e.id)),i.length>200&&E.jsx(`p`,{className:`quiet`,children:b(`${i.length-200} more. Use Find to reach them.`,`另有 ${i.length-200} 个，请使用查找。`)})]})})})]})}},{path:`/imports`,title:b(`Import and export`,`导入与导出`),Icon:on,Screen:function(){let e=ce(),[t,n]=T.useState();return E.jsxs(M,{title:b(`Import and export`,`导入与导出`),children:[E.jsxs(`div`,{className:`halves`,children:[E.jsx(v,{size:`small`,title:b(`Import`,`导入`),children:E.jsxs(O,{silent:!0,action:b(`Preview`,`预览`),initial:{encoding:``,skipBadRows:!1},submit:e=>ms(e,!0),onDone:n,children:[E.jsx(X.Item,{name:`file`,label:b(`File`,`文件`),rules:D,extra:b(`CSV or XLSX, from this shop, Shopify or WooCommerce. Nothing changes until you confirm the preview.`,`支持本店、Shopify 或 WooCommerce 的 CSV、XLSX 文件。确认预览之前不会有任何改动。`),children:E.jsx(hs,{onChange:()=>n(void 0)})}),E.jsx(X.Item,{name:`encoding`,label:b(`Encoding of a CSV file`,`CSV 文件编码`),children:E.jsx(g,{options:ps})}),E.jsx(q,{name:`skipBadRows`,label:b(`Leave out rows with errors, and import the rest`,`跳过有错误的行，导入其余内容`)})]})}),E.jsx(us,{})]}),t&&E.jsx(ts,{id:t.id,children:E.jsx(F,{type:`primary`,size:`middle`,silent:!0,run:()=>ms(t.choice,!1),onDone:({id:t})=>void e(`/imports/${t}`),children:b(`Import this file`,`确认导入`)})}),E.jsx(v,{size:`small`,title:b(`Earlier files`,`导入记录`),children:E.jsx(p,{operation:fs,variables:{},refreshMs:5e3,list:e=>e.catalogImports,empty:b(`No file has been uploaded yet.`,`还没有上传过文件。`),columns:[[b(`File`,`文件`),({id:e,fileName:t})=>E.jsx(o,{to:`/imports/${e}`,children:t})],[b(`Kind`,`类型`),({dryRun:e})=>e?b(`Preview`,`预览`):b(`Import`,`导入`)],[b(`Status`,`状态`),({status:e})=>E.jsx(R,{of:e,words:es})],[b(`By`,`操作人`),({uploadedBy:e})=>e?.username],[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Entries`,`条目`),({total:e})=>e,`right`]]})})]})},below:{"/:id":function(){return E.jsx(M,{title:b(`Import`,`导入`),back:`/imports`,children:E.jsx(ts,{id:u().id??``})})}}}]},{title:b(`Marketing`,`营销`),screens:[{path:`/coupons`,title:b(`Coupons`,`优惠券`),Icon:lt,Screen:function(){let[e,t]=Q(`status`,b(`Status`,`状态`),am),[n,r]=Q(`kind`,b(`Kind`,`类型`),pp),i=E.jsxs(`div`,{className:`stack`,children:[E.jsxs(`div`,{className:`row`,children:[t,r]}),E.jsx(p,{operation:tm,variables:{status:e,kind:n},list:e=>e.allCoupons,empty:b(`No coupons here.`,`没有优惠券。`),columns:[[b(`Coupon`,`优惠券`),({title:e,kind:t})=>E.jsxs(E.Fragment,{children:[e,E.jsx(`div`,{className:`quiet`,children:pp[t][0]})]})],[b(`Status`,`状态`),({status:e})=>E.jsx(R,{of:e,words:am})],[b(`Gives`,`面额`),e=>E.jsx(hp,{coupon:e}),`right`],[b(`Least spend`,`使用门槛`),({minSpend:e})=>E.jsx(z,{of:e}),`right`],[b(`Handed out`,`已发放`),({claimed:e,quantity:t})=>t?`${e} / ${t}`:e,`right`],[b(`Actions`,`操作`),e=>E.jsx(om,{coupon:e}),`right`]]})]});return E.jsx(M,{title:b(`Coupons`,`优惠券`),actions:E.jsx(em,{}),children:E.jsx(v,{size:`small`,children:E.jsx(h,{items:[{key:`coupons`,label:b(`Coupons`,`优惠券`),children:i},{key:`log`,label:b(`Log`,`日志`),children:E.jsx(td,{})}]})})})}},{path:`/flash-sales`,title:b(`Flash sales`,`秒杀`),Icon:tn,Screen:function(){let e=E.jsxs(j,{label:b(`New flash sale`,`新建秒杀`),action:b(`Create`,`创建`),button:k,initial:{perUserLimit:1},submit:e=>x(cm,{input:e}),children:[E.jsx(X.Item,{name:`variantId`,label:b(`Variant`,`商品规格`),rules:D,children:E.jsx(oo,{})}),E.jsxs(`div`,{className:`fields`,children:[E.jsx(J,{name:`startsAt`,label:b(`Starts`,`开始时间`),required:!0}),E.jsx(J,{name:`endsAt`,label:b(`Ends`,`结束时间`),required:!0}),E.jsx(d,{name:`quantity`,label:b(`Units`,`数量`),required:!0}),E.jsx(d,{name:`perUserLimit`,label:b(`Most for one buyer`,`每人限购`),required:!0}),E.jsx(K,{name:`price`,label:b(`Sale price`,`秒杀价`),required:!0})]})]});return E.jsx(M,{title:b(`Flash sales`,`秒杀`),actions:e,children:E.jsx(v,{size:`small`,children:E.jsx(p,{operation:sm,variables:{},refreshMs:1e4,list:({shop:e,allFlashSales:t})=>t&&{...t,nodes:t.nodes.map(t=>({...t,phase:dm(t,e.now)}))},empty:b(`No flash sales yet.`,`还没有秒杀活动。`),columns:[[b(`Variant`,`商品规格`),({variant:{item:e,options:t,sku:n}})=>E.jsxs(V,{url:e.image?.thumbnailUrl,children:[E.jsx(o,{to:`/items/${e.id}`,children:e.title}),E.jsx(`div`,{className:`quiet`,children:U(t)||n})]})],[b(`Status`,`状态`),({phase:e})=>E.jsx(R,{of:e,words:um})],[b(`Starts`,`开始时间`),({startsAt:e})=>E.jsx(B,{at:e})],[b(`Ends`,`结束时间`),({endsAt:e})=>E.jsx(B,{at:e})],[b(`Sale price`,`秒杀价`),({price:e,variant:t})=>E.jsxs(E.Fragment,{children:[E.jsx(`s`,{className:`quiet`,children:E.jsx(z,{of:t.price})}),` `,E.jsx(z,{of:e})]}),`right`],[b(`Left`,`剩余`),({remaining:e,quantity:t})=>`${e} / ${t}`,`right`],[b(`Limit`,`限购`),({perUserLimit:e})=>e,`right`],[b(`Actions`,`操作`),({id:e,phase:t})=>t!==`over`&&E.jsx(F,{danger:!0,confirm:b(`End this sale now? Its orders stand.`,`立即结束该秒杀？已有订单不受影响。`),run:()=>x(lm,{id:e}),children:b(`End`,`结束`)}),`right`]]})})})}},{path:`/articles`,title:b(`Articles`,`文章`),Icon:pn,Screen:function(){let[e,t]=cs(`search`,b(`Title`,`标题`)),[n,r]=Q(`kind`,b(`Kind`,`类型`),fl),[i,a]=Q(`status`,b(`Status`,`状态`),pl),o=E.jsx(A,{label:b(`New guide`,`新建攻略`),button:k,width:760,children:e=>E.jsx(sl,{close:e})});return E.jsxs(M,{title:b(`Articles`,`文章`),actions:o,children:[E.jsxs(`div`,{className:`row`,children:[t,r,a]}),E.jsx(v,{size:`small`,children:E.jsx(p,{operation:ll,variables:{search:e,kind:n,status:i},list:e=>e.allArticles,empty:b(`No articles here.`,`没有文章。`),columns:[[b(`Article`,`文章`),({title:e,summary:t,coverUrl:n})=>E.jsxs(V,{url:n,children:[e,E.jsx(`div`,{className:`quiet`,children:t})]})],[b(`Kind`,`类型`),({kind:e,author:t})=>E.jsxs(E.Fragment,{children:[fl[e][0],E.jsx(`div`,{className:`quiet`,children:t?.username})]})],[b(`Status`,`状态`),({status:e,recommended:t})=>E.jsxs(E.Fragment,{children:[E.jsx(R,{of:e,words:pl}),` `,t&&E.jsx(W,{color:`blue`,children:b(`Featured`,`推荐`)})]})],[b(`Edited`,`更新时间`),({updatedAt:e})=>E.jsx(B,{at:e})],[b(`Views`,`浏览`),({engagement:e})=>e?.views,`right`],[b(`Actions`,`操作`),({id:e,kind:t,status:n,title:r,recommended:i})=>E.jsxs(`div`,{className:`row end`,children:[E.jsx(A,{label:t===`GUIDE`?b(`Edit`,`编辑`):b(`Review`,`审核`),button:{type:n===`PENDING_REVIEW`?`primary`:`default`},width:760,children:t=>E.jsx(ol,{id:e,close:t})}),t===`GUIDE`&&E.jsx(F,{run:()=>x(ul,{id:e,recommended:!i}),children:i?b(`Unfeature`,`取消推荐`):b(`Feature`,`推荐`)}),E.jsx(F,{danger:!0,confirm:b(`Delete ${r}?`,`删除“${r}”？`),run:()=>x(dl,{id:e}),children:b(`Delete`,`删除`)})]}),`right`]]})})]})}},{path:`/comments`,title:b(`Comments`,`评论`),Icon:dn,Screen:function(){let[e,t]=Q(`status`,b(`Status`,`状态`),su);return E.jsxs(M,{title:b(`Comments`,`评论`),children:[E.jsx(`div`,{className:`row`,children:t}),E.jsx(v,{size:`small`,children:E.jsx(p,{operation:iu,variables:{status:e},list:e=>e.allComments,empty:b(`No comments here.`,`没有评论。`),columns:[[b(`Comment`,`评论`),({body:e,rating:t})=>E.jsxs(E.Fragment,{children:[E.jsx(`div`,{className:`prose`,children:e}),t&&E.jsxs(`span`,{className:`quiet`,children:[`★ `,t,` / 5`]})]})],[b(`On`,`对象`),({subject:e})=>e?.title],[b(`Author`,`作者`),({author:e,verifiedPurchase:t})=>E.jsxs(E.Fragment,{children:[e?.username,` `,t&&E.jsx(W,{children:b(`Bought it`,`已购买`)})]})],[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Status`,`状态`),({status:e})=>e!==`DELETED`&&E.jsx(R,{of:e,words:su})],[b(`Actions`,`操作`),({id:e,status:t,body:n,subject:r})=>E.jsxs(`div`,{className:`row end`,children:[r&&t===`VISIBLE`&&E.jsxs(j,{label:b(`Reply`,`回复`),action:b(`Reply`,`回复`),submit:t=>x(ou,{input:{...t,subjectId:r.id,replyToId:e}}),children:[E.jsx(`p`,{className:`prose quiet`,children:n}),E.jsx(f,{name:`body`,label:b(`Your reply`,`回复内容`),rows:3,required:!0})]}),E.jsx(F,{run:()=>x(au,{id:e,hidden:t===`VISIBLE`}),children:t===`VISIBLE`?b(`Hide`,`隐藏`):b(`Show`,`显示`)})]}),`right`]]})})]})}},{path:`/banners`,title:b(`Banners`,`轮播图`),Icon:n,Screen:function(){return E.jsx(M,{title:b(`Banners`,`轮播图`),actions:E.jsx(nu,{}),children:E.jsx(v,{size:`small`,children:E.jsx(p,{operation:ml,variables:{},list:e=>e.allBanners,empty:b(`No banners yet. They head the storefront.`,`还没有轮播图。它们显示在商城首页顶部。`),columns:[[b(`Banner`,`轮播图`),({title:e,imageUrl:t})=>E.jsx(V,{wide:!0,url:t,children:e})],[b(`Leads to`,`跳转到`),({kind:e,target:t,url:n})=>E.jsxs(E.Fragment,{children:[t?.title??n??b(`Something deleted`,`目标已删除`),E.jsx(`div`,{className:`quiet`,children:eu[e][0]})]})],[b(`Status`,`状态`),({showing:e})=>E.jsx(R,{of:`${e}`,words:tu})],[b(`Period`,`展示时间`),({startsAt:e,endsAt:t})=>e||t?E.jsxs(E.Fragment,{children:[E.jsx(B,{at:e}),` – `,E.jsx(B,{at:t})]}):b(`Always`,`长期`)],[b(`Position`,`排序`),({position:e})=>e,`right`],[b(`Actions`,`操作`),e=>E.jsxs(`div`,{className:`row end`,children:[E.jsx(nu,{banner:e}),E.jsx(F,{danger:!0,confirm:b(`Delete this banner?`,`删除该轮播图？`),run:()=>x(_l,{id:e.id}),children:b(`Delete`,`删除`)})]}),`right`]]})})})}}]},{title:b(`System`,`系统`),screens:[{path:`/settings`,title:b(`Shipping and points`,`运费与积分`),Icon:hn,Screen:function(){return E.jsx(M,{title:b(`Shipping and points`,`运费与积分`),children:E.jsx(P,{read:S(ig,{},{gcTime:0}),children:({shop:e,pointRules:t})=>E.jsxs(`div`,{className:`halves`,style:{alignItems:`start`},children:[E.jsx(v,{size:`small`,title:b(`Shipping and stock`,`运费与库存`),children:E.jsxs(O,{initial:{showStock:e.showStock,shippingFee:e.shippingFee.amount,freeShippingFrom:e.freeShippingFrom?.amount},submit:e=>x(ag,{input:e}),children:[E.jsx(K,{name:`shippingFee`,label:b(`Fee for each order`,`每单运费`),extra:b(`Orders already placed keep their fee.`,`不影响已有订单。`),required:!0}),E.jsx(K,{name:`freeShippingFrom`,label:b(`Free from goods worth`,`包邮门槛`),extra:b(`Before discounts. Empty for never.`,`按优惠前金额计算。留空表示不包邮。`)}),E.jsx(q,{name:`showStock`,label:b(`Show customers how many units are left`,`向顾客显示剩余库存`)})]})}),E.jsx(v,{size:`small`,title:b(`Points earned`,`积分规则`),children:E.jsxs(O,{initial:{...t},submit:e=>x(og,{input:e}),children:[E.jsxs(`div`,{className:`fields`,children:[E.jsx(d,{name:`checkIn`,label:b(`For a check-in`,`每次签到`),required:!0}),E.jsx(d,{name:`referral`,label:b(`For a referral`,`每邀请一人`),required:!0}),E.jsx(d,{name:`completedOrder`,label:b(`For a completed order`,`每完成一单`),required:!0}),E.jsx(d,{name:`perUnitSpent`,label:b(`For each 1.00 spent`,`每消费 1.00`),required:!0})]}),E.jsx(fa,{name:`streakBonuses`,add:b(`Add a bonus for days running`,`添加连续签到奖励`),children:e=>E.jsxs(`div`,{className:`fields`,children:[E.jsx(d,{name:[e,`day`],label:b(`Days running`,`连续天数`),required:!0}),E.jsx(d,{name:[e,`points`],label:b(`Bonus points`,`奖励积分`),required:!0})]})})]})})]})})})}},{path:`/partners`,title:b(`Partner sites`,`合作站点`),Icon:ft,Screen:function(){let e=ph(),t=E.jsxs(j,{label:b(`New partner`,`新建合作站点`),button:k,initial:{confidential:!0,trusted:!1,scopes:eg.slice(0,3)},submit:e=>x(hh,{input:e}),onDone:t=>e(t.ssoClientCreate?.clientSecret),children:[ng,E.jsx(q,{name:`confidential`,label:b(`It has a server that can keep a secret`,`有可保管密钥的服务端`)})]});return E.jsx(M,{title:b(`Partner sites`,`合作站点`),actions:t,children:E.jsx(v,{size:`small`,children:E.jsx(p,{operation:mh,variables:{},list:e=>e.ssoClients,empty:b(`None yet. A partner signs customers in with this shop's accounts.`,`暂无。合作站点可以让顾客使用本店账号登录。`),columns:[[b(`Name`,`名称`),({name:e,trusted:t,disabled:n})=>E.jsxs(E.Fragment,{children:[e,` `,t&&E.jsx(W,{color:`blue`,children:b(`Our own`,`自有`)}),` `,n&&E.jsx(W,{color:`red`,children:b(`Disabled`,`已停用`)})]})],[b(`Client id`,`客户端 ID`),({clientId:e})=>E.jsx(ge.Text,{copyable:!0,children:e})],[b(`Redirect URIs`,`回调地址`),({redirectUris:e})=>E.jsx(`code`,{children:e.join(`
`)})],[b(`Scopes`,`权限范围`),e=>e.scopes.join(` `)],[b(`Actions`,`操作`),e=>E.jsx(rg,{partner:e}),`right`]]})})})},adminOnly:!0},{path:`/webhooks`,title:b(`Webhooks`,`Webhook`),Icon:c,Screen:function(){let e=ph(),t=E.jsx(j,{label:b(`New webhook`,`新建 Webhook`),button:k,submit:e=>x(cg,{input:e}),onDone:t=>e(t.webhookCreate?.secret),children:hg});return E.jsx(M,{title:b(`Webhooks`,`Webhook`),actions:t,children:E.jsx(v,{size:`small`,children:E.jsx(P,{read:S(sg),children:({webhooks:e})=>E.jsx(m,{rows:e??[],empty:b(`None yet. A webhook tells another system of orders, payments and stock.`,`暂无。Webhook 会把订单、支付和库存事件通知给其他系统。`),columns:[[b(`Address`,`接收地址`),({id:e,url:t,description:n})=>E.jsxs(E.Fragment,{children:[E.jsx(o,{className:`prose`,to:`/webhooks/${e}`,children:t}),E.jsx(`div`,{className:`quiet`,children:n})]})],[b(`Events`,`事件`),e=>e.events.map(pg).join(`, `)],[b(`Status`,`状态`),({paused:e})=>E.jsx(R,{of:`${e}`,words:mg})],[b(`Failed`,`失败`),({deliveries:e})=>e.totalCount,`right`],[b(`Actions`,`操作`),e=>E.jsx(gg,{webhook:e}),`right`]]})})})})},below:{"/:id":function(){let{id:e=``}=u(),t=S(_g,{id:e}).data?.node,[n,r]=Q(`status`,b(`Status`,`状态`),i_),i=E.jsxs(E.Fragment,{children:[E.jsx(F,{size:`middle`,run:()=>x(t_,{id:e}),children:b(`Send a ping`,`发送测试`)}),E.jsx(F,{size:`middle`,run:()=>x(n_,{id:e}),children:b(`Replay the failed`,`重发失败消息`)})]});return E.jsxs(M,{title:b(`Deliveries`,`发送记录`),back:`/webhooks`,status:t?.__typename===`Webhook`&&E.jsx(`code`,{children:t.url}),actions:i,children:[E.jsx(`div`,{className:`row`,children:r}),E.jsx(v,{size:`small`,children:E.jsx(p,{operation:e_,variables:{id:e,status:n},refreshMs:5e3,list:({node:e})=>e?.__typename===`Webhook`?e.deliveries:null,empty:b(`No messages here.`,`没有消息。`),columns:[[b(`Event`,`事件`),({event:e})=>pg(e)],[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e,seconds:!0})],[b(`Status`,`状态`),e=>E.jsx(R,{of:e.status,words:i_})],[b(`Next try`,`下次重试`),({nextAttemptAt:e})=>E.jsx(B,{at:e,seconds:!0})],[b(`Attempts`,`尝试次数`),({attempts:e})=>e.length,`right`],[b(`Actions`,`操作`),e=>E.jsxs(`div`,{className:`row end`,children:[E.jsx(A,{label:b(`Details`,`详情`),title:e.messageId,width:760,children:()=>E.jsxs(`div`,{className:`stack`,children:[E.jsx(la,{text:e.body}),E.jsx(m,{rows:e.attempts,columns:a_,empty:b(`Not tried yet.`,`尚未发送。`)})]})}),E.jsx(F,{run:()=>x(r_,{id:e.id}),children:b(`Replay`,`重发`)})]}),`right`]]})})]})}},adminOnly:!0},{path:`/jobs`,title:b(`Jobs`,`定时任务`),Icon:t,Screen:function(){let[e=`jobs`,t]=Z(`tab`);return E.jsx(M,{title:b(`Jobs`,`定时任务`),children:E.jsx(v,{size:`small`,children:E.jsx(P,{read:S(ah,{},{refetchInterval:5e3}),children:({jobs:n,clusterNodes:r})=>E.jsx(h,{activeKey:e,onChange:t,destroyOnHidden:!0,items:[{key:`jobs`,label:b(`Schedules`,`计划`),children:E.jsx(lh,{jobs:n??[]})},{key:`history`,label:b(`History`,`运行记录`),children:E.jsx(ih,{names:n?.map(({name:e})=>e)??[]})},{key:`nodes`,label:b(`Nodes`,`节点`),children:E.jsx(fh,{nodes:r??[]})}]})})})})},adminOnly:!0},{path:`/dead-letters`,title:b(`Dead letters`,`死信`),Icon:or,Screen:function(){let{isAdmin:e}=L(),t=b(`Discard it? Its work is never done.`,`确认丢弃？该工作将永远不会执行。`);return E.jsx(M,{title:b(`Dead letters`,`死信`),actions:E.jsx(F,{size:`middle`,run:()=>x(gm),children:b(`Retry all`,`全部重试`)}),children:E.jsx(v,{size:`small`,children:E.jsx(p,{operation:mm,variables:{},list:e=>e.deadLetters,empty:b(`None. Background work that keeps failing is listed here.`,`没有死信。反复失败的后台工作会列在这里。`),columns:[[b(`Work`,`工作`),({consumer:e,topic:t})=>E.jsxs(E.Fragment,{children:[e,E.jsx(`div`,{className:`quiet`,children:t})]})],[b(`Last error`,`最近错误`),({lastError:e})=>E.jsx(`code`,{children:e})],[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e})],[b(`Attempts`,`尝试次数`),({attempts:e})=>e,`right`],[b(`Actions`,`操作`),({id:n,topic:r,payload:i})=>E.jsxs(`div`,{className:`row end`,children:[E.jsx(A,{label:b(`Details`,`详情`),title:r,children:()=>E.jsx(la,{text:i})}),E.jsx(F,{run:()=>x(hm,{id:n}),children:b(`Retry`,`重试`)}),e&&E.jsx(F,{danger:!0,confirm:t,run:()=>x(_m,{id:n}),children:b(`Discard`,`丢弃`)})]}),`right`]]})})})}},{path:`/activity`,title:b(`Activity log`,`操作日志`),Icon:de,Screen:function(){let[e,t]=cs(`action`,b(`Action, such as orderShip`,`操作名，如 orderShip`)),[n,r]=Z(`actor`),[i,a]=ls();return E.jsxs(M,{title:b(`Activity log`,`操作日志`),children:[E.jsxs(`div`,{className:`row`,children:[t,E.jsx(ao,{className:`filter`,allowClear:!0,"aria-label":b(`By`,`操作人`),placeholder:b(`By`,`操作人`),value:n,onChange:e=>r(e?.toString())}),a]}),E.jsx(v,{size:`small`,children:E.jsx(p,{operation:fm,variables:{filter:{action:e,actorId:n,...i}},list:e=>e.activityLog,empty:b(`Nothing here. Every change by staff is listed.`,`没有记录。员工的每次改动都会列在这里。`),columns:[[b(`Action`,`操作`),e=>e.action],[b(`When`,`时间`),({createdAt:e})=>E.jsx(B,{at:e,seconds:!0})],[b(`By`,`操作人`),({actor:e})=>E.jsx(aa,{user:e})],[b(`From`,`来源`),({ipAddress:e})=>e],[b(`Outcome`,`结果`),({outcome:e})=>E.jsx(R,{of:e,words:pm})],[b(`Input`,`参数`),e=>E.jsx(A,{label:b(`Show`,`查看`),title:e.action,children:()=>E.jsx(la,{text:e.arguments})}),`right`]]})})]})},adminOnly:!0}]}],s_=w(`mutation SignOut { signOut { userErrors { ...Refusal } } }`);function c_(){return E.jsxs(`div`,{className:`brand`,children:[E.jsx(`img`,{src:`/admin/assets/gate-BIw20sIx.svg`,alt:``,width:28,height:28}),` Pailou`]})}function l_(){return E.jsx(y,{type:`text`,lang:b(`zh-CN`,`en`),onClick:pr,children:b(`中文`,`English`)})}function u_(){let{me:e,isAdmin:t}=L(),{pathname:n}=oe(),r=nt.useBreakpoint().lg??!0,[i,a]=T.useState(!1);T.useEffect(()=>void scrollTo(0,0),[n]);let s=E.jsx(`nav`,{"aria-label":b(`Screens`,`导航`),children:E.jsx(ut,{mode:`inline`,inlineIndent:16,selectedKeys:[`/${n.split(`/`)[1]}`],onClick:()=>a(!1),items:o_.map(({title:e,screens:n})=>({type:`group`,label:e,children:n.filter(({adminOnly:e})=>t||!e).map(({path:e,title:t,Icon:n})=>({key:e,icon:E.jsx(n,{"aria-hidden":!0}),label:E.jsx(o,{to:e,children:t})}))}))})}),c=E.jsx(re,{status:`warning`,title:b(`Only an admin can open this screen.`,`仅管理员可以访问此页面。`)});return E.jsxs(`div`,{className:`frame`,children:[E.jsx(`a`,{className:`skip`,href:`#screen`,children:b(`Skip to the content`,`跳到主要内容`)}),r?E.jsxs(`aside`,{children:[E.jsx(c_,{}),s]}):E.jsx(_e,{open:i,onClose:()=>a(!1),placement:`left`,size:260,title:`Pailou`,styles:{body:{padding:0}},children:s}),E.jsxs(`div`,{children:[E.jsxs(`header`,{className:`bar`,children:[E.jsx(`span`,{children:!r&&E.jsx(y,{type:`text`,icon:E.jsx(sn,{}),"aria-label":b(`Menu`,`菜单`),onClick:()=>a(!0)})}),E.jsx(y,{type:`text`,href:`/`,icon:E.jsx(at,{"aria-hidden":!0}),children:b(`Storefront`,`商城`)}),E.jsx(l_,{}),r&&E.jsx(`span`,{className:`quiet`,children:e.username}),E.jsx(F,{type:`text`,size:`middle`,icon:E.jsx(en,{"aria-hidden":!0}),silent:!0,run:()=>x(s_),onDone:()=>location.reload(),children:b(`Sign out`,`退出`)})]}),E.jsx(`main`,{id:`screen`,tabIndex:-1,children:E.jsxs(ae,{children:[o_.flatMap(({screens:e})=>e).flatMap(({path:e,Screen:n,below:r={},adminOnly:i})=>Object.entries({"":n,...r}).map(([n,r])=>E.jsx(cn,{path:e+n,element:i&&!t?c:E.jsx(r,{})},e+n))),E.jsx(cn,{path:`*`,element:E.jsx(N,{})})]})},n)]})]})}var d_=w(`mutation SignIn($input: SignInInput!) { signIn(input: $input) { userErrors { ...Refusal } } }`);function f_({customer:e,demo:t}){return E.jsx(`main`,{className:`gate`,children:E.jsx(v,{children:E.jsxs(`div`,{className:`stack`,children:[E.jsx(c_,{}),E.jsx(`h1`,{children:b(`Staff sign-in`,`员工登录`)}),e&&E.jsx(_,{type:`warning`,title:b(`You are signed in as ${e}, who is not staff.`,`当前账号 ${e} 不是员工。`)}),t&&E.jsx(_,{type:`info`,title:b(`Demo shop: sign in as admin or staff, with the password pailou-demo.`,`演示商店：账号 admin 或 staff，密码 pailou-demo。`)}),E.jsxs(O,{action:b(`Sign in`,`登录`),silent:!0,submit:e=>x(d_,{input:e}),children:[E.jsx(X.Item,{name:`login`,label:b(`Username, email or phone`,`用户名、邮箱或手机号`),rules:D,children:E.jsx(Y,{autoFocus:!0,autoComplete:`username`,autoCapitalize:`none`})}),E.jsx(X.Item,{name:`password`,label:b(`Password`,`密码`),rules:D,children:E.jsx(Y.Password,{autoComplete:`current-password`})})]}),E.jsxs(`div`,{className:`row spread`,children:[E.jsx(y,{type:`text`,href:`/`,children:b(`Storefront`,`商城`)}),E.jsx(l_,{})]})]})})})}var p_={token:{colorPrimary:`#17695b`,colorLink:`#17695b`,colorPrimaryBg:`#e7f3f0`,colorPrimaryBgHover:`#d7ebe6`,colorTextDescription:`#666`},components:{Menu:{itemHeight:32,itemMarginBlock:2,activeBarBorderWidth:0},Form:{itemMarginBottom:16,verticalLabelPadding:`0 0 4px`}}};document.documentElement.lang=fr,lr.createRoot(document.getElementById(`root`)).render(E.jsx(rr,{client:new fe({defaultOptions:{queries:{networkMode:`always`,retry:(e,t)=>e<2&&t instanceof mr&&[`NETWORK`,`UNAVAILABLE`].includes(t.code)},mutations:{networkMode:`always`}}}),children:E.jsx(_t,{locale:dr===`zh`?ue:tr,theme:p_,button:{autoInsertSpace:!1},children:E.jsx(mt,{children:E.jsx(gt,{basename:`/admin`,children:E.jsx(function(){return E.jsx(P,{read:S(ta),children:({me:e,shop:t})=>e&&e.role!==`CUSTOMER`?E.jsx(na,{value:{me:e,shop:t,isAdmin:e.role===`ADMIN`},children:E.jsx(u_,{})}):E.jsx(f_,{customer:e?.username,demo:t.demo})})},{})})})})}));