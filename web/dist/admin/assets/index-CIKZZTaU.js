import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{$ as t,A as o,B as n,C as i,Ct as a,D as r,Dt as s,E as c,Et as l,F,G as d,H as ee,I as f,J as te,K as ne,L as re,M as ie,N as ae,O as oe,P as se,Q as ce,R as le,S as ue,St as de,T as fe,Tt as pe,U as me,V as he,W,X,Y,Z as ge,_ as _e,_t,a as mn,at as g,b as nn,bt as un,c as it,ct,d as an,dt,et,f as lt,ft as _,g as gn,gt as v,h as fn,ht,i as sn,it as y,j as en,k as ft,l as gt,lt as b,m as at,mt,n as tn,nt,o as rn,ot,p as on,pt,q as cn,r as ln,rt,s as dn,st,t as pn,tt,u as hn,ut,v as _n,vt as er,w as tr,wt as nr,x as rr,xt as ir,y as ar,yt as or,z as sr}from"./libraries-B5FfAtjK.js";(function(){let e=document.createElement(`link`).relList;if(e&&e.supports&&e.supports(`modulepreload`))return;for(let e of document.querySelectorAll(`link[rel="modulepreload"]`))t(e);new MutationObserver(e=>{for(let n of e)if(n.type===`childList`)for(let e of n.addedNodes)e.tagName===`LINK`&&e.rel===`modulepreload`&&t(e)}).observe(document,{childList:!0,subtree:!0});function t(e){var t;if(e.ep)return;e.ep=!0;let n=(t={},e.integrity&&(t.integrity=e.integrity),e.referrerPolicy&&(t.referrerPolicy=e.referrerPolicy),t.credentials=e.crossOrigin===`use-credentials`?`include`:e.crossOrigin===`anonymous`?`omit`:`same-origin`,t);fetch(e.href,n).catch(()=>{})}})();var cr=or();re();var lr=`pailou.language`,ur=(localStorage.getItem(lr)??navigator.language).startsWith(`zh`)?`zh`:`en`,dr=ur===`zh`?`zh-CN`:`en`;function x(e,t){return ur===`zh`?t:e}function fr(){localStorage.setItem(lr,ur===`zh`?`en`:`zh`),location.reload()}var pr=class extends Error{code;constructor(e,t){let n={NETWORK:x(`The shop cannot be reached. Check your connection and try again.`,`无法连接商店，请检查网络后重试。`),UNAUTHENTICATED:x(`Please sign in.`,`请先登录。`),FORBIDDEN:x(t,`您没有权限执行此操作。`),RATE_LIMITED:x(t,`操作过于频繁，请稍后再试。`),UNAVAILABLE:x(t,`服务暂时不可用，请稍后再试。`),INTERNAL:x(t,`服务器出错了。`)};super(n[e]??t),this.code=e}};function mr({data:e,errors:t}){let n=t?.[0];if(n)throw new pr(String(n.extensions?.code),n.message);if(!e)throw new pr(`NETWORK`,``);return e}async function S(e,t){return mr(await fetch(`/graphql`,{method:`POST`,headers:{"Content-Type":`application/json`,Accept:`application/json`},body:JSON.stringify({query:e.toString(),variables:t})}).then(e=>e.json()).catch(()=>({})))}function C(e,t,n){return ir({queryKey:[e.toString(),t],queryFn:()=>S(e,t),...n})}var w=class extends String{__apiType;value;__meta__;constructor(e,t){super(e),this.value=e,this.__meta__=t}toString(){return this.value}},hr=new w(`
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
    `,{fragmentName:`Findings`}),gr=new w(`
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
    `,{fragmentName:`VariantRow`}),_r=new w(`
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
    `,{fragmentName:`WholeArticle`}),ei=new w(`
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
    `,{fragmentName:`BannerRow`}),ti=new w(`
    fragment Refusal on UserError {
  code
  field
  message
}
    `,{fragmentName:`Refusal`}),ni=new w(`
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
    `,{fragmentName:`Paging`}),ri=new w(`
    fragment Person on User {
  id
  username
}
    `,{fragmentName:`Person`}),ii=new w(`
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
    `,{fragmentName:`RefundRow`}),ai=new w(`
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
}`,{fragmentName:`WholeOrder`}),oi=new w(`
    fragment CategoryPath on Category {
  id
  name
  ancestors {
    name
  }
}
    `,{fragmentName:`CategoryPath`}),si=new w(`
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
}`,{fragmentName:`CouponRow`}),ci=new w(`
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
    `,{fragmentName:`JobRow`}),li=new w(`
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
    `,{fragmentName:`PartnerRow`}),ui=new w(`
    fragment WebhookRow on Webhook {
  id
  url
  description
  events
  paused
}
    `,{fragmentName:`WebhookRow`}),di={"mutation CategoryCreate($input: CategoryCreateInput!) { categoryCreate(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation CategoryRename($id: ID!, $name: String!) { categoryRename(id: $id, name: $name) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation CategoryMove($id: ID!, $parentId: ID) { categoryMove(id: $id, parentId: $parentId) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation CategoryReorder($id: ID!, $position: Int!) { categoryMove(id: $id, position: $position) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation CategoryDelete($id: ID!) { categoryDelete(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"fragment Findings on ImportReport {\n  created updated unchanged skipped newCategories errorCount warningCount\n  errors { row column message } warnings { row column message } newItems { row sku title } changes { row sku field from to }\n}":hr,"query ImportDetail($id: ID!) { catalogImport(id: $id) { fileName dryRun status done total finishedAt report { ...Findings } } }":new w(`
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
}`),"query Imports($after: String) {\n  catalogImports(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { id fileName dryRun status total createdAt uploadedBy { username } } }\n}":new w(`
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
}`),"query ItemDetail($id: ID!) {\n  item(id: $id) { title sellingPoint description onSale listed images { url } category { id } allVariants { ...VariantRow } }\n}":new w(`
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
}`),"mutation ItemCreate($input: ItemCreateInput!) { itemCreate(input: $input) { item { id } userErrors { ...Refusal } } }":new w(`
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
}`),"mutation ItemUpdate($id: ID!, $input: ItemUpdateInput!) { itemUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation ItemDelete($id: ID!) { itemDelete(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"query Items($after: String, $search: String, $categoryId: ID, $listed: Boolean, $inStock: Boolean) {\n  allItems(after: $after, search: $search, categoryId: $categoryId, listed: $listed, inStock: $inStock) {\n    totalCount pageInfo { ...Paging }\n    nodes { id title listed price { amount } image { thumbnailUrl } category { ...CategoryPath } allVariants { sku stock { tracked onHand held } } }\n  }\n}":new w(`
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
}`),"mutation StockAdjust($id: ID!, $delta: Int!, $reason: String!) {\n  stockAdjust(variantId: $id, delta: $delta, reason: $reason) { userErrors { ...Refusal } }\n}":new w(`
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
}`),"mutation StockSet($id: ID!, $onHand: Int, $reason: String!) {\n  stockSet(variantId: $id, onHand: $onHand, reason: $reason) { userErrors { ...Refusal } }\n}":new w(`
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
}`),"query StockHistory($sku: String!, $after: String) {\n  variant(sku: $sku) {\n    stockHistory(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { delta onHandAfter reason createdAt actor { username } } }\n  }\n}":new w(`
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
}`),"fragment VariantRow on Variant { id sku onSale options { name value } price { amount } compareAtPrice { amount } stock { tracked onHand held } }":gr,"mutation VariantCreate($itemId: ID!, $input: VariantInput!) { variantCreate(itemId: $itemId, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation VariantUpdate($id: ID!, $input: VariantUpdateInput!) { variantUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation VariantDelete($id: ID!) { variantDelete(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"query CategoryTree { allCategories { id name parent { id } } }":new w(`
    query CategoryTree {
  allCategories {
    id
    name
    parent {
      id
    }
  }
}
    `),"fragment WholeArticle on Article { id kind status title summary body coverUrl revision reviewNote items { id title } }":_r,"query ArticleDetail($id: ID!) { article(id: $id) { ...WholeArticle } }":new w(`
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
}`),"mutation ArticleCreate($input: ArticleCreateInput!) { articleCreate(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation ArticleUpdate($id: ID!, $input: ArticleUpdateInput!) { articleUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation ArticleReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {\n  articleReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }\n}":new w(`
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
}`),"query Articles($after: String, $search: String, $kind: ArticleKind, $status: ArticleStatus) {\n  allArticles(after: $after, search: $search, kind: $kind, status: $status) {\n    totalCount pageInfo { ...Paging }\n    nodes { id kind status title summary coverUrl recommended updatedAt author { username } engagement { views } }\n  }\n}":new w(`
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
}`),"mutation ArticleRecommendedSet($id: ID!, $recommended: Boolean!) {\n  articleRecommendedSet(id: $id, recommended: $recommended) { userErrors { ...Refusal } }\n}":new w(`
    mutation ArticleRecommendedSet($id: ID!, $recommended: Boolean!) {
  articleRecommendedSet(id: $id, recommended: $recommended) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation ArticleDelete($id: ID!) { articleDelete(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"fragment BannerRow on Banner {\n  id title imageUrl kind url position startsAt endsAt showing\n  target { ... on Item { id title } ... on Article { id title } ... on Category { id title: name } }\n}":ei,"query Banners($after: String) { allBanners(after: $after) { totalCount pageInfo { ...Paging } nodes { ...BannerRow } } }":new w(`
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
}`),"mutation BannerCreate($input: BannerCreateInput!) { bannerCreate(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation BannerUpdate($id: ID!, $input: BannerUpdateInput!) { bannerUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation BannerDelete($id: ID!) { bannerDelete(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"query Comments($after: String, $status: CommentStatus) {\n  allComments(after: $after, status: $status) {\n    totalCount pageInfo { ...Paging }\n    nodes { id status body rating verifiedPurchase createdAt author { username } subject { id ... on Item { title } ... on Article { title } } }\n  }\n}":new w(`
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
}`),"mutation CommentHiddenSet($id: ID!, $hidden: Boolean!) { commentHiddenSet(id: $id, hidden: $hidden) { userErrors { ...Refusal } } }":new w(`
    mutation CommentHiddenSet($id: ID!, $hidden: Boolean!) {
  commentHiddenSet(id: $id, hidden: $hidden) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  field
  message
}`),"mutation CommentReply($input: CommentCreateInput!) { commentCreate(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"query CustomerDetail($id: ID!) {\n  user(id: $id) { ...Person email phone role disabled referralCode createdAt points walletBalance { amount } }\n}":new w(`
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
}`),"mutation UserRoleSet($id: ID!, $role: Role!) { userRoleSet(id: $id, role: $role) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation UserDisabledSet($id: ID!, $disabled: Boolean!) { userDisabledSet(id: $id, disabled: $disabled) { userErrors { ...Refusal } } }":new w(`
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
}`),"query Customers($after: String, $search: String, $role: Role) {\n  users(after: $after, search: $search, role: $role) {\n    totalCount pageInfo { ...Paging }\n    nodes { ...Person email phone role disabled createdAt points walletBalance { amount } }\n  }\n}":new w(`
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
}`),"query WalletHistory($id: ID!, $after: String) {\n  user(id: $id) {\n    walletHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount { amount } balance { amount } order { id number } } }\n  }\n}":new w(`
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
}`),"query PointsHistory($id: ID!, $after: String) {\n  user(id: $id) { pointsHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount balance } } }\n}":new w(`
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
}`),"query Attention($isAdmin: Boolean!) {\n  toShip: allOrders(first: 1, filter: { status: PAID }) { totalCount }\n  requests: refunds(first: 1, status: REQUESTED) { totalCount }\n  allCoupons(first: 1, status: PENDING_REVIEW) { totalCount }\n  allArticles(first: 1, status: PENDING_REVIEW) { totalCount }\n  paymentExceptions(first: 1) { totalCount }\n  deadLetters(first: 1) { totalCount }\n  jobDays(days: 7) @include(if: $isAdmin) { failed }\n}":new w(`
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
    `),"query Dashboard($days: Int!) {\n  salesDays(days: $days) { date orders sales { amount } refunded { amount } }\n  bestSellers(days: $days, first: 5) { units sales { amount } item { id title image { thumbnailUrl } } }\n  lowStock(first: 5) { id sku options { name value } stock { onHand held } item { id title image { thumbnailUrl } } }\n}":new w(`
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
    `),"mutation SignOut { signOut { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation SignIn($input: SignInInput!) { signIn(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"query Session { me { id username role } shop { currency timeZone demo } }":new w(`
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
    `),"fragment Refusal on UserError { code field message }":ti,"fragment Paging on PageInfo { hasNextPage endCursor }":ni,"fragment Person on User { id username }":ri,"fragment CategoryPath on Category { id name ancestors { name } }":oi,"query PickItems($search: String) { allItems(search: $search) { nodes { id title } } }":new w(`
    query PickItems($search: String) {
  allItems(search: $search) {
    nodes {
      id
      title
    }
  }
}
    `),"query PickVariants($search: String) {\n  allItems(search: $search) { nodes { title allVariants { id sku options { name value } price { amount } } } }\n}":new w(`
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
    `),"query PickArticles($search: String) { allArticles(search: $search) { nodes { id title } } }":new w(`
    query PickArticles($search: String) {
  allArticles(search: $search) {
    nodes {
      id
      title
    }
  }
}
    `),"query PickUsers($search: String) { users(search: $search) { nodes { ...Person } } }":new w(`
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
}`),"mutation OrderShip($id: ID!, $carrier: String!, $trackingNumber: String!) {\n  orderShip(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }\n}":new w(`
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
}`),"mutation OrderRetrack($id: ID!, $carrier: String!, $trackingNumber: String!) {\n  orderTrackingUpdate(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }\n}":new w(`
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
}`),"mutation OrderComplete($id: ID!) { orderConfirmReceipt(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation OrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation OrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"fragment WholeOrder on Order {\n  id number status payBy customer { ...Person } userCoupon { coupon { title } }\n  address { recipient phone province city district street }\n  subtotal { amount } discount { amount } shippingFee { amount } total { amount } refunded { amount } refundable { amount }\n  lines {\n    sku title options { name value } quantity refundedQuantity unitPrice { amount } total { amount }\n    variant { id item { id image { thumbnailUrl } } }\n  }\n  timeline { kind note createdAt actor { username } }\n  shipment { carrier trackingNumber }\n  payments { id number gatewayNumber method status amount { amount } }\n  refunds { ...RefundRow }\n}":ai,"query OrderDetail($id: ID!) { order(id: $id) { ...WholeOrder } }":new w(`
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
}`),"query Orders($after: String, $filter: OrderFilter) {\n  allOrders(after: $after, filter: $filter) {\n    totalCount pageInfo { ...Paging }\n    nodes { id number status createdAt total { amount } customer { ...Person } lines { title quantity } }\n  }\n}":new w(`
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
}`),"query PaymentExceptions($after: String, $resolved: Boolean!) {\n  paymentExceptions(after: $after, resolved: $resolved) {\n    totalCount pageInfo { ...Paging }\n    nodes { id kind number reason createdAt resolvedAt resolution payment { order { id number } } refund { order { id number } } }\n  }\n}":new w(`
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
}`),"mutation ExceptionResolve($id: ID!, $resolution: String!) {\n  paymentExceptionResolve(id: $id, resolution: $resolution) { userErrors { ...Refusal } }\n}":new w(`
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
}`),"fragment RefundRow on Refund {\n  id status cause reason reply createdAt amount { amount } lines { quantity line { title } } order { id number shipment { carrier } }\n}":ii,"query Refunds($after: String, $status: RefundStatus) {\n  refunds(after: $after, status: $status) { totalCount pageInfo { ...Paging } nodes { ...RefundRow } }\n}":new w(`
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
}`),"mutation RefundReview($id: ID!, $approve: Boolean!, $reply: String, $restock: Boolean) {\n  refundReview(id: $id, approve: $approve, reply: $reply, restock: $restock) { userErrors { ...Refusal } }\n}":new w(`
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
}`),"mutation RefundRetry($id: ID!) { refundRetry(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation RefundCancel($id: ID!) { refundCancel(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"query CouponLog($after: String, $couponId: ID, $customerId: ID) {\n  couponLog(after: $after, couponId: $couponId, customerId: $customerId) {\n    totalCount pageInfo { ...Paging }\n    nodes { action note createdAt coupon { title } customer { ...Person } actor { username } }\n  }\n}":new w(`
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
}`),"fragment CouponRow on Coupon {\n  id title kind status revision percentOff quantity claimed validDays claimFrom claimUntil usableOn pointsPrice\n  amount { amount } maxDiscount { amount } minSpend { amount } category { ...CategoryPath }\n}":si,"mutation CouponCreate($input: CouponCreateInput!) { couponCreate(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation CouponUpdate($id: ID!, $input: CouponCreateInput!) { couponUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"query Coupons($after: String, $status: CouponStatus, $kind: CouponKind) {\n  allCoupons(after: $after, status: $status, kind: $kind) { totalCount pageInfo { ...Paging } nodes { ...CouponRow } }\n}":new w(`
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
}`),"mutation CouponReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {\n  couponReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }\n}":new w(`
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
}`),"mutation CouponWithdraw($id: ID!, $note: String) { couponWithdraw(id: $id, note: $note) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation CouponGrant($id: ID!, $userIds: [ID!]!) { couponGrant(id: $id, userIds: $userIds) { userErrors { ...Refusal } } }":new w(`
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
}`),"query FlashSales($after: String) {\n  shop { now }\n  allFlashSales(after: $after) {\n    totalCount pageInfo { ...Paging }\n    nodes {\n      id quantity remaining perUserLimit startsAt endsAt price { amount }\n      variant { sku options { name value } price { amount } item { id title image { thumbnailUrl } } }\n    }\n  }\n}":new w(`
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
}`),"mutation FlashSaleCreate($input: FlashSaleCreateInput!) { flashSaleCreate(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation FlashSaleEnd($id: ID!) { flashSaleEnd(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"query Activity($after: String, $filter: ActivityFilter) {\n  activityLog(after: $after, filter: $filter) {\n    totalCount pageInfo { ...Paging }\n    nodes { action arguments outcome ipAddress createdAt actor { ...Person } }\n  }\n}":new w(`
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
}`),"query DeadLetters($after: String) {\n  deadLetters(after: $after) { totalCount pageInfo { ...Paging } nodes { id topic consumer payload attempts lastError createdAt } }\n}":new w(`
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
}`),"mutation DeadLetterRetry($id: ID!) { deadLetterRetry(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation DeadLetterRetryAll { deadLetterRetryAll { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation DeadLetterDiscard($id: ID!) { deadLetterDiscard(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"query JobDays($job: String) { jobDays(job: $job) { date succeeded failed skipped } }":new w(`
    query JobDays($job: String) {
  jobDays(job: $job) {
    date
    succeeded
    failed
    skipped
  }
}
    `),"query JobRuns($after: String, $job: String, $status: JobRunStatus, $includeIdle: Boolean!) {\n  jobRuns(after: $after, job: $job, status: $status, includeIdle: $includeIdle) {\n    totalCount pageInfo { ...Paging }\n    nodes { id jobName trigger status scheduledAt durationMs handled error shares { node } }\n  }\n}":new w(`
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
}`),"fragment JobRow on Job { name description schedule defaultSchedule paused nextRunAt runs(first: 1) { nodes { status } } }":ci,"query Jobs { jobs { ...JobRow } clusterNodes { name roles startedAt seenAt } }":new w(`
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
}`),"query SchedulePreview($schedule: String!) { schedulePreview(schedule: $schedule) }":new w(`
    query SchedulePreview($schedule: String!) {
  schedulePreview(schedule: $schedule)
}
    `),"mutation JobRun($name: String!) { jobRun(name: $name) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation JobUpdate($name: String!, $input: JobUpdateInput!) { jobUpdate(name: $name, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"fragment PartnerRow on SsoClient {\n  id clientId name confidential trusted disabled redirectUris postLogoutRedirectUris backchannelLogoutUri scopes exchangeAudiences\n}":li,"query Partners($after: String) { ssoClients(after: $after) { totalCount pageInfo { ...Paging } nodes { ...PartnerRow } } }":new w(`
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
}`),"mutation PartnerCreate($input: SsoClientCreateInput!) { ssoClientCreate(input: $input) { clientSecret userErrors { ...Refusal } } }":new w(`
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
}`),"mutation PartnerUpdate($id: ID!, $input: SsoClientUpdateInput!) { ssoClientUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation PartnerRotate($id: ID!, $overlapHours: Int!) {\n  ssoClientSecretRotate(id: $id, overlapHours: $overlapHours) { clientSecret userErrors { ...Refusal } }\n}":new w(`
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
}`),"query Settings {\n  shop { showStock shippingFee { amount } freeShippingFrom { amount } }\n  pointRules { checkIn referral completedOrder perUnitSpent streakBonuses { day points } }\n}":new w(`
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
    `),"mutation ShopUpdate($input: ShopUpdateInput!) { shopUpdate(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation PointRulesUpdate($input: PointRulesUpdateInput!) { pointRulesUpdate(input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"query WebhookAddress($id: ID!) { node(id: $id) { __typename ... on Webhook { url } } }":new w(`
    query WebhookAddress($id: ID!) {
  node(id: $id) {
    __typename
    ... on Webhook {
      url
    }
  }
}
    `),"query WebhookLog($id: ID!, $after: String, $status: WebhookDeliveryStatus) {\n  node(id: $id) {\n    __typename\n    ... on Webhook {\n      deliveries(after: $after, status: $status) {\n        totalCount pageInfo { ...Paging }\n        nodes { id messageId event body status nextAttemptAt createdAt attempts { at durationMs statusCode detail } }\n      }\n    }\n  }\n}":new w(`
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
}`),"mutation WebhookPing($id: ID!) { webhookPing(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation WebhookReplayFailed($id: ID!) { webhookReplayFailed(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation DeliveryReplay($id: ID!) { webhookDeliveryReplay(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`),"fragment WebhookRow on Webhook { id url description events paused }":ui,"query Webhooks { webhooks { ...WebhookRow deliveries(first: 1, status: FAILED) { totalCount } } }":new w(`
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
}`),"mutation WebhookCreate($input: WebhookCreateInput!) { webhookCreate(input: $input) { secret userErrors { ...Refusal } } }":new w(`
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
}`),"mutation WebhookUpdate($id: ID!, $input: WebhookUpdateInput!) { webhookUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }":new w(`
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
}`),"mutation WebhookRotate($id: ID!) { webhookSecretRotate(id: $id) { secret userErrors { ...Refusal } } }":new w(`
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
}`),"mutation WebhookDelete($id: ID!) { webhookDelete(id: $id) { userErrors { ...Refusal } } }":new w(`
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
}`)};function T(e){return di[e]??{}}var E=e(s(),1),fi={NOT_FOUND:`找不到该内容。`,TAKEN:`已被占用。`,INVALID_CREDENTIALS:`账号或密码不正确。`,IDEMPOTENCY_CONFLICT:`该请求已用其他内容提交过。`,CART_EMPTY:`购物车是空的。`,OUT_OF_STOCK:`库存不足。`,PRICE_CHANGED:`价格已变动，请确认后重试。`,INSUFFICIENT_BALANCE:`余额不足。`,REFUND_TOO_LARGE:`超过了可退金额。`,ALREADY_CLAIMED:`您已领取过该优惠券。`,SOLD_OUT:`已抢光。`,NOT_ACTIVE:`不在活动时间内。`,COUPON_NOT_APPLICABLE:`该优惠券不适用。`,LIMIT_REACHED:`已达到上限。`,ALREADY_CHECKED_IN:`今天已经签到过了。`};function pi({code:e,message:t}){return x(t,fi[e]??`${e===`INVALID`?`输入有误`:`无法完成`}：${t}`)}function mi(e){return Object.values(e).flatMap(e=>e?.userErrors??[])}function hi({onDone:e,silent:t}){let n=pe(),{message:r}=mt.useApp(),i=E.useRef(!1),[a,o]=E.useState(!1);return{change:async function(a,s,c){if(!i.current){i.current=!0,o(!0);try{let n=await a(),i=mi(n);if(i.length>0)return s(i);t||r.success(x(`Done`,`已完成`)),e?.(n)}catch(e){c(e instanceof Error?e.message:String(e))}finally{await n.invalidateQueries(),i.current=!1,o(!1)}}},pending:a}}var D=l(),O=[{required:!0}];function k(e){let{action:t=x(`Save`,`保存`),initial:n={},submit:r,onCancel:i,children:a}=e,[o]=X.useForm(),{change:s,pending:c}=hi(e),[l,F]=E.useState([]),[d]=E.useState(()=>crypto.getRandomValues(new Uint32Array(4)).join(`-`)),ee=X.useWatch(e=>e,{form:o,preserve:!0})??n;function f(e){let t=o.getFieldsError().map(({name:e})=>e),{byField:n,general:r}=function(e,t){let n={},r=[];for(let i of e){let e=i.field??[],a=e.map((t,n)=>e.slice(0,n+1).join(`.`)).findLast(e=>t.includes(e));a?n[a]??=pi(i):r.push(pi(i))}return{byField:n,general:r}}(e,t.map(e=>e.join(`.`))),i=t.map(e=>({name:e,errors:[n[e.join(`.`)]??[]].flat()}));o.setFields(i),F(r);let a=i.find(({errors:e})=>e.length>0);a&&o.scrollToField(a.name,{focus:!0,block:`center`})}return D.jsxs(X,{form:o,name:E.useId(),layout:`vertical`,initialValues:n,onFinish:function(e){f([]),s(()=>r(e,d),f,e=>F([e]))},scrollToFirstError:{focus:!0,block:`center`},children:[typeof a==`function`?a(ee):a,D.jsxs(`div`,{className:`stack`,children:[l.map(e=>D.jsx(v,{type:`error`,showIcon:!0,title:e},e)),D.jsxs(`div`,{className:`row end`,children:[i&&D.jsx(b,{onClick:i,children:x(`Cancel`,`取消`)}),D.jsx(b,{type:`primary`,htmlType:`submit`,loading:c,children:t})]})]})]})}var A={type:`primary`,size:`middle`};function j({label:e,title:t=e,button:n,width:r=560,children:i}){let[a,o]=E.useState(!1),[s,c]=E.useState(0),l=()=>o(!1);return D.jsxs(D.Fragment,{children:[D.jsx(b,{size:`small`,...n,onClick:()=>{c(s+1),o(!0)},children:e}),D.jsx(te,{open:a,title:t,width:r,footer:null,centered:!0,destroyOnHidden:!0,mask:{closable:!1},onCancel:l,children:D.jsx(`div`,{children:s>0&&i(l)},s)})]})}function M(e){return D.jsx(j,{...e,children:t=>D.jsx(k,{...e,onCancel:t,onDone:n=>{t(),e.onDone?.(n)}})})}function N({title:e,back:t,status:n,actions:r,children:i}){return E.useEffect(()=>void(document.title=`${e} · Pailou`),[e]),D.jsxs(`div`,{className:`stack`,children:[D.jsxs(`div`,{className:`row spread`,children:[D.jsxs(`div`,{className:`row`,style:{minWidth:0},children:[t&&D.jsx(o,{to:t,"aria-label":x(`Back`,`返回`),children:D.jsx(tr,{})}),D.jsx(`h1`,{children:e}),n]}),D.jsx(`div`,{className:`row`,children:r})]}),i]})}function P(){return D.jsx(ne,{status:`warning`,title:x(`There is nothing at this address.`,`找不到该页面。`),extra:D.jsx(o,{to:`/`,children:x(`Dashboard`,`概览`)})})}function u({read:e,children:t}){let n=pe(),r=D.jsx(b,{size:`small`,loading:e.isFetching,onClick:()=>void n.invalidateQueries(),children:x(`Try again`,`重试`)});return D.jsxs(D.Fragment,{children:[e.error&&D.jsx(v,{type:`error`,showIcon:!0,title:e.error.message,action:r}),e.isPending&&D.jsx(ht,{active:!0,style:{padding:16}}),e.data!==void 0&&t(e.data)]})}function I({run:e,confirm:t,onDone:n,silent:r,...i}){let{message:a,modal:o}=mt.useApp(),{change:s,pending:c}=hi({onDone:n,silent:r}),l=e=>void a.error(e,8),F=()=>void s(e,e=>l(e.map(pi).join(` `)),l),d=()=>o.confirm({title:t,okText:i.children,okButtonProps:{danger:i.danger},focusable:{autoFocusButton:`cancel`},onOk:F});return D.jsx(b,{size:`small`,...i,loading:c,onClick:t?d:F})}var L=e(ct(),1),gi=e(tn(),1),_i=e(pn(),1),ea=T(`query Session { me { id username role } shop { currency timeZone demo } }`),ta=E.createContext(null);function R(){let e=E.use(ta);if(!e)throw Error(`This screen is outside the Gate.`);return e}function na(e){return Object.keys(e).map(t=>({value:t,label:e[t][0]}))}var ra={green:`#237804`,blue:`#0958d9`,orange:`#ad4e00`,red:`#cf1322`};function z({of:e,words:t}){let[n,r]=t[e];return D.jsx(W,{color:r,style:{color:r&&ra[r]},children:n})}function ia(){return new Intl.NumberFormat(dr,{style:`currency`,currency:R().shop.currency,currencyDisplay:`narrowSymbol`,minimumFractionDigits:2})}function B({of:e}){let t=ia();return e&&D.jsx(`span`,{className:`tight`,children:t.format(e.amount)})}function V({at:e,seconds:t}){let{timeZone:n}=R().shop;if(!e)return null;let r=new Date(e).toLocaleString(dr,{timeZone:n,dateStyle:`medium`,timeStyle:t?`medium`:`short`,hourCycle:`h23`});return D.jsx(`time`,{className:`tight`,dateTime:e,title:n,children:r})}function aa({user:e}){return e&&D.jsx(o,{to:`/customers/${e.id}`,children:e.username})}function H({url:e,wide:t,children:n}){let r=t?`thumbnail wide`:`thumbnail`;return D.jsxs(`div`,{className:`pictured`,children:[e?D.jsx(`img`,{className:r,src:e,alt:``,loading:`lazy`}):D.jsx(`span`,{className:r}),D.jsx(`div`,{children:n})]})}function oa({of:e}){return D.jsx(`dl`,{className:`facts`,children:e.filter(([,e])=>e||e===0).map(([e,t])=>D.jsxs(E.Fragment,{children:[D.jsx(`dt`,{children:e}),D.jsx(`dd`,{children:t})]},e))})}function U({label:e,to:t,warn:n,children:r}){let i=D.jsxs(D.Fragment,{children:[D.jsx(`span`,{className:`quiet`,children:e}),` `,D.jsx(`b`,{className:n?`warn`:void 0,children:r})]});return t?D.jsx(o,{className:`tile`,to:t,children:i}):D.jsx(`div`,{className:`tile`,children:i})}function sa({html:e,title:t}){return D.jsx(`iframe`,{className:`preview`,sandbox:``,title:t,srcDoc:`<style>body{font:14px/1.6 sans-serif}img{max-width:100%}</style>${e}`})}function ca(e){return e&&[...e.ancestors,e].map(({name:e})=>e).join(` › `)}function p(e){return e.map(({name:e,value:t})=>`${e}: ${t}`).join(`, `)}function la({text:e}){let t=0,n=e=>`
${`  `.repeat(Math.max(0,t+=e))}`,r=e.replace(/"(?:\\.|[^"\\])*"|\{\}|\[\]|[{}[\],:]/g,e=>e===`{`||e===`[`?e+n(1):e===`}`||e===`]`?n(-1)+e:e===`,`?e+n(0):e===`:`?`: `:e);return D.jsx(`pre`,{tabIndex:0,children:r})}L.default.extend(_i.default),L.default.extend(gi.default);var ua=({required:e})=>[{required:e}];function G({rows:e,...t}){return D.jsx(X.Item,{...t,rules:ua(t),children:e?D.jsx(Y.TextArea,{rows:e}):D.jsx(Y,{})})}function K(e){let t={type:`integer`,min:-1e9,max:1e9,message:x(`Must be a whole number of at most nine digits.`,`请输入不超过九位的整数。`)};return D.jsx(X.Item,{...e,rules:[...ua(e),t],children:D.jsx(et,{})})}function q({unit:e,...t}){let{currency:n}=R().shop,r={pattern:/^\d+(\.\d{1,2})?$/,message:x(`Must be a number such as 12.50.`,`请输入数字，如 12.50。`)};return D.jsx(X.Item,{...t,rules:[...ua(t),r],normalize:e=>e.trim()||null,children:D.jsx(Y,{inputMode:`decimal`,suffix:D.jsx(`span`,{className:`quiet`,children:e??n})})})}function J({label:e,...t}){return D.jsx(X.Item,{...t,valuePropName:`checked`,children:D.jsx(rt,{children:e})})}function da(e){let{timeZone:t}=R().shop,n=`YYYY-MM-DD HH:mm`;return D.jsx(X.Item,{...e,rules:ua(e),getValueProps:e=>({value:e&&(0,L.default)((0,L.default)(e).tz(t).format(n))}),normalize:e=>e&&L.default.tz(e.format(n),t).toISOString(),children:D.jsx(ce,{showTime:!0,format:n,needConfirm:!1,showNow:!1,placeholder:x(`${t} time`,`${t} 时间`)})})}function fa({id:e,value:t=``,onChange:n}){return D.jsx(g,{size:`small`,items:[{key:`source`,label:`HTML`,children:D.jsx(Y.TextArea,{id:e,rows:8,value:t,onChange:e=>n?.(e.target.value)})},{key:`preview`,label:x(`Preview`,`预览`),destroyOnHidden:!0,children:D.jsx(sa,{html:t,title:x(`Preview`,`预览`)})}]})}function pa({name:e,add:t,blank:n={},children:r}){return D.jsx(X.List,{name:e,children:(e,i,{errors:a})=>D.jsxs(X.Item,{children:[e.map(e=>D.jsxs(`div`,{className:`repeated`,children:[D.jsx(`div`,{children:r(e.name)}),D.jsx(b,{type:`text`,size:`small`,icon:D.jsx(ee,{}),"aria-label":x(`Remove`,`移除`),onClick:()=>i.remove(e.name)})]},e.key)),D.jsx(b,{type:`dashed`,icon:D.jsx(ot,{"aria-hidden":!0}),onClick:()=>i.add(n),children:t}),D.jsx(X.ErrorList,{errors:a})]})})}var ma=T(`query CategoryTree { allCategories { id name parent { id } } }`);function ha(){let e=C(ma);return{read:e,branches:function(e){let t=new Map,n=new Map;for(let r of e?.allCategories??[]){let e=r.parent?.id??``,i=n.get(e),a={...r,path:[...t.get(e)?.path??[],r.name],position:i?i.position+1:0,last:!0};i&&(i.last=!1),t.set(r.id,a),n.set(e,a)}return[...t.values()]}(e.data)}}var ga=T(`query PickItems($search: String) { allItems(search: $search) { nodes { id title } } }`),_a=T(`query PickVariants($search: String) {
  allItems(search: $search) { nodes { title allVariants { id sku options { name value } price { amount } } } }
}`),eo=T(`query PickArticles($search: String) { allArticles(search: $search) { nodes { id title } } }`),to=T(`query PickUsers($search: String) { users(search: $search) { nodes { ...Person } } }`);function no({operation:e,choices:t,multiple:n,chosen:r=[],onChange:i,...o}){let[s,c]=E.useState(``),[l,F]=E.useState(``),[d,ee]=E.useState(!1);E.useEffect(()=>{let e=setTimeout(()=>F(s.trim()),250);return()=>clearTimeout(e)},[s]);let f=C(e,{search:l||null},{placeholderData:a}),te=f.data&&t(f.data)||[];return D.jsx(_,{placeholder:x(`Type to search`,`输入关键词搜索`),...o,mode:n?`multiple`:void 0,showSearch:{filterOption:!1,onSearch:c},open:d,onOpenChange:ee,loading:f.isFetching,options:te,labelRender:({value:e,label:t})=>r.find(t=>t.value===e)?.label??t,notFoundContent:f.error?.message,onChange:e=>{c(``),ee(!1),i?.(e)}})}var ro=({id:e,title:t})=>({value:e,label:t});function io(e){return D.jsx(no,{...e,operation:ga,choices:({allItems:e})=>e?.nodes.map(ro)})}function ao(e){return D.jsx(no,{...e,operation:eo,choices:({allArticles:e})=>e?.nodes.map(ro)})}function oo(e){return D.jsx(no,{...e,operation:to,choices:({users:e})=>e?.nodes.map(({id:e,username:t})=>({value:e,label:t}))})}function so(e){return D.jsx(no,{...e,operation:_a,choices:({allItems:e})=>e?.nodes.flatMap(({title:e,allVariants:t})=>(t??[]).map(({id:t,sku:n,options:r,price:i})=>({value:t,label:`${e} · ${p(r)||n} · ${i.amount}`})))})}function co({value:e,onChange:t,...n}){let{read:r,branches:i}=ha();return D.jsx(_,{...n,"aria-label":n.id?void 0:n.placeholder,allowClear:!0,popupMatchSelectWidth:!1,showSearch:{optionFilterProp:`label`},loading:r.isPending,notFoundContent:r.error?.message,options:i.map(({id:e,path:t})=>({value:e,label:t.join(` › `)})),value:r.isPending?null:e,onChange:e=>t?.(e??null)})}var lo=T(`mutation CategoryCreate($input: CategoryCreateInput!) { categoryCreate(input: $input) { userErrors { ...Refusal } } }`),uo=T(`mutation CategoryRename($id: ID!, $name: String!) { categoryRename(id: $id, name: $name) { userErrors { ...Refusal } } }`),fo=T(`mutation CategoryMove($id: ID!, $parentId: ID) { categoryMove(id: $id, parentId: $parentId) { userErrors { ...Refusal } } }`),po=T(`mutation CategoryReorder($id: ID!, $position: Int!) { categoryMove(id: $id, position: $position) { userErrors { ...Refusal } } }`),mo=T(`mutation CategoryDelete($id: ID!) { categoryDelete(id: $id) { userErrors { ...Refusal } } }`),ho=D.jsx(G,{name:`name`,label:x(`Name`,`名称`),required:!0}),go=D.jsx(X.Item,{name:`parentId`,label:x(`Below`,`上级分类`),children:D.jsx(co,{placeholder:x(`The top level`,`顶级`)})});function _o({branch:{id:e,name:t,path:n,position:r,last:a,parent:s},withPath:c}){return D.jsxs(`div`,{className:`branch row spread`,role:`group`,"aria-label":t,style:{paddingLeft:c?0:24*(n.length-1)},children:[D.jsx(o,{to:`/items?category=${e}`,style:{fontWeight:n.length===1?600:void 0},children:c?n.join(` › `):t}),D.jsxs(`div`,{className:`row branch-actions`,children:[D.jsx(I,{silent:!0,icon:D.jsx(i,{}),"aria-label":x(`Move up`,`上移`),disabled:r===0,run:()=>S(po,{id:e,position:r-1})}),D.jsx(I,{silent:!0,icon:D.jsx(fe,{}),"aria-label":x(`Move down`,`下移`),disabled:a,run:()=>S(po,{id:e,position:r+1})}),D.jsx(M,{label:x(`Rename`,`重命名`),initial:{name:t},submit:t=>S(uo,{id:e,...t}),children:ho}),D.jsx(M,{label:x(`Move`,`移动`),title:t,initial:{parentId:s?.id},submit:({parentId:t=null})=>S(fo,{id:e,parentId:t}),children:go}),D.jsx(I,{danger:!0,confirm:x(`Delete ${t}?`,`删除“${t}”？`),run:()=>S(mo,{id:e}),children:x(`Delete`,`删除`)})]})]})}function h({rows:e,columns:t,empty:n,loading:r}){return D.jsx(d,{className:t.length>2?`table stacked`:`table`,size:`small`,loading:r,dataSource:e.map((e,t)=>({row:e,key:`id`in e?String(e.id):t})),pagination:e.length>100&&{defaultPageSize:100,showSizeChanger:!1},locale:{emptyText:D.jsx(pt,{image:pt.PRESENTED_IMAGE_SIMPLE,description:n})},columns:t.map(([e,t,n],r)=>({key:r,title:e,align:n,render:(e,{row:n})=>D.jsx(`div`,{children:t(n)}),onCell:()=>({"data-label":e})}))})}function m({operation:e,variables:t,list:n,refreshMs:r,...i}){let o=JSON.stringify(t),[s,c]=E.useState({filter:o,cursors:[]});s.filter!==o&&c({filter:o,cursors:[]});let{cursors:l}=s,F=C(e,{...t,after:l.at(-1)},{placeholderData:a,refetchInterval:r}),d=F.isPlaceholderData;return D.jsx(u,{read:F,children:e=>{let t=n(e),r=t?.pageInfo.hasNextPage&&t.pageInfo.endCursor;return D.jsxs(`div`,{className:`stack`,children:[D.jsx(h,{...i,rows:t?.nodes??[],loading:d}),(r||l.length>0)&&D.jsxs(`div`,{className:`row end`,children:[D.jsx(`span`,{className:`quiet`,children:x(`Page ${l.length+1} · ${t?.totalCount} in all`,`第 ${l.length+1} 页 · 共 ${t?.totalCount} 条`)}),D.jsx(b,{disabled:l.length===0,onClick:()=>c({filter:o,cursors:l.slice(0,-1)}),children:x(`Previous`,`上一页`)}),D.jsx(b,{disabled:!r,onClick:()=>r&&!d&&c({filter:o,cursors:[...l,r]}),children:x(`Next`,`下一页`)})]})]})}})}T(`fragment Findings on ImportReport {
  created updated unchanged skipped newCategories errorCount warningCount
  errors { row column message } warnings { row column message } newItems { row sku title } changes { row sku field from to }
}`);var es=T(`query ImportDetail($id: ID!) { catalogImport(id: $id) { fileName dryRun status done total finishedAt report { ...Findings } } }`),ts={QUEUED:[x(`Waiting`,`排队中`)],CHECKING:[x(`Checking`,`检查中`),`blue`],IMPORTING:[x(`Importing`,`导入中`),`blue`],SUCCEEDED:[x(`Succeeded`,`成功`),`green`],FAILED:[x(`Failed`,`失败`),`red`]};function ns({id:e,children:t}){let n=C(es,{id:e},{refetchInterval:({state:e})=>e.data?.catalogImport?.finishedAt===null&&700});return D.jsx(u,{read:n,children:({catalogImport:e})=>{if(!e)return D.jsx(P,{});let{fileName:n,dryRun:r,status:i,done:a,total:o,finishedAt:s,report:c}=e,l=r?x(`This is a preview. Nothing has changed.`,`这是预览，尚未做任何改动。`):x(`The file was imported.`,`文件已导入。`);return D.jsx(y,{size:`small`,title:n,extra:D.jsx(z,{of:i,words:ts}),children:D.jsxs(`div`,{className:`stack`,children:[!s&&D.jsx(cn,{status:`active`,"aria-label":ts[i][0],percent:o&&Math.floor(100*a/o)}),i===`SUCCEEDED`&&D.jsx(v,{showIcon:!0,type:r?`info`:`success`,title:l,action:t}),i===`FAILED`&&D.jsx(v,{showIcon:!0,type:`error`,title:x(`Mend the errors below, and upload the file again.`,`请修正下列错误后重新上传。`)}),c&&D.jsx(ss,{report:c})]})})}})}var rs=[x(`Row`,`行`),({row:e})=>e??x(`Whole file`,`整个文件`)],is=[x(`SKU`,`商品编码`),({sku:e})=>e],as=[rs,[x(`Column`,`列`),({column:e})=>e],[x(`Problem`,`问题`),({message:e})=>e]];function os(e,t,n,r){let i=t.length<n?x(`the first ${t.length} of ${n}`,`共 ${n}，显示前 ${t.length}`):n;return t.length>0?[{key:e,label:`${e} (${i})`,children:D.jsx(h,{rows:t,columns:r,empty:``})}]:[]}function ss({report:e}){let t=[...os(x(`Errors`,`错误`),e.errors,e.errorCount,as),...os(x(`Warnings`,`警告`),e.warnings,e.warningCount,as),...os(x(`New items`,`新增商品`),e.newItems,e.created,[rs,is,[x(`Title`,`名称`),({title:e})=>e]]),...os(x(`Changes`,`变更`),e.changes,e.changes.length,[rs,is,[x(`Field`,`字段`),({field:e})=>e],[x(`Now`,`当前值`),({from:e})=>e],[x(`Afterwards`,`新值`),({to:e})=>e]])];return D.jsxs(D.Fragment,{children:[D.jsxs(`div`,{className:`tiles`,children:[D.jsx(U,{label:x(`New`,`新增`),children:e.created}),D.jsx(U,{label:x(`Updated`,`更新`),children:e.updated}),D.jsx(U,{label:x(`Unchanged`,`无变化`),children:e.unchanged}),D.jsx(U,{label:x(`Left out`,`跳过`),warn:e.skipped>0,children:e.skipped}),D.jsx(U,{label:x(`New categories`,`新分类`),children:e.newCategories})]}),t.length>0&&D.jsx(g,{items:t})]})}async function cs(e,t,n={}){let r=new FormData;for(let[e,t]of Object.entries(n))r.set(e,t);return r.set(`file`,t),mr(await fetch(e,{method:`POST`,body:r}).then(async e=>e.ok?{data:await e.json()}:e.json()).catch(()=>({})))}function Z(e){let[t,n]=f();return[t.get(e)??void 0,function(t){let r=new URLSearchParams(location.search);t?r.set(e,t):r.delete(e),n(r,{replace:!0})}]}function Q(e,t,n){let[r,i]=Z(e),a=na(n),o=a.find(e=>e.value===r)?.value;return[o,D.jsx(_,{className:`filter`,allowClear:!0,"aria-label":t,placeholder:t,options:a,value:o,onChange:i})]}function ls(e,t){let[n,r]=Z(e);return[n,D.jsx(Y.Search,{className:`filter`,allowClear:!0,"aria-label":t,placeholder:t,defaultValue:n,onSearch:e=>r(e.trim())})]}function us(){let[e,t]=Z(`from`),[n,r]=Z(`to`),i=(e,t,n)=>D.jsx(ce,{className:`filter`,"aria-label":e,placeholder:e,value:t?(0,L.default)(t):null,onChange:e=>n(e?.format(`YYYY-MM-DD`))});return[{from:e,to:n},D.jsxs(D.Fragment,{children:[i(x(`From`,`开始日期`),e,t),i(x(`To`,`结束日期`),n,r)]})]}function ds(){let[{from:e=``,to:t=``},n]=us(),r=t!==``&&e>t,i=`?${new URLSearchParams({from:e,to:t}).toString()}`;return D.jsxs(y,{size:`small`,title:x(`Export`,`导出`),children:[D.jsx(fs,{label:x(`Items, as a file that imports again`,`商品（可再次导入）`),table:`catalog`}),D.jsx(fs,{label:x(`Categories`,`分类`),table:`categories`}),D.jsx(fs,{label:x(`Orders`,`订单`),table:`orders`,query:i,disabled:r}),D.jsx(fs,{label:x(`Order lines`,`订单明细`),table:`order-lines`,query:i,disabled:r}),D.jsx(`p`,{className:r?`warn`:`quiet`,children:r?x(`The last day is before the first.`,`结束日期早于开始日期。`):x(`Only orders placed on these days:`,`仅导出这些日期的订单：`)}),D.jsx(`div`,{className:`row`,children:n})]})}function fs({label:e,table:t,query:n=``,disabled:r}){return D.jsxs(`div`,{className:`branch row spread`,role:`group`,"aria-label":e,children:[e,D.jsx(`div`,{className:`row`,children:[`xlsx`,`csv`].map(e=>D.jsx(b,{size:`small`,disabled:r,href:`/exports/${t}.${e}${n}`,download:!0,children:e.toUpperCase()},e))})]})}var ps=T(`query Imports($after: String) {
  catalogImports(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { id fileName dryRun status total createdAt uploadedBy { username } } }
}`),ms=[{value:``,label:`UTF-8`},...[`gb18030`,`big5`,`shift_jis`,`windows-1252`,`utf-16le`].map(e=>({value:e,label:e}))];async function hs(e,t){let n={dryRun:String(t),skipBadRows:String(e.skipBadRows),encoding:e.encoding};return{...await cs(`/uploads/catalog`,e.file,n),choice:e}}function gs({id:e,value:t,onChange:n}){return D.jsxs(`div`,{className:`row`,children:[D.jsx(sr,{id:e,accept:`.csv,.tsv,.xlsx`,showUploadList:!1,beforeUpload:e=>(n?.(e),sr.LIST_IGNORE),children:D.jsx(b,{icon:D.jsx(_n,{"aria-hidden":!0}),children:x(`Choose a file`,`选择文件`)})}),t?.name]})}function _s({multiple:e,onUploaded:t}){let n=un({mutationFn:async e=>{let n=[];try{for(let t of e)n.push((await cs(`/uploads/images`,t)).url)}finally{n.length>0&&t(n)}}});return D.jsxs(D.Fragment,{children:[D.jsx(sr,{accept:`image/*`,multiple:e,showUploadList:!1,beforeUpload:function(e,t){return e===t[0]&&n.mutate(t),sr.LIST_IGNORE},disabled:n.isPending,children:D.jsx(b,{icon:D.jsx(ln,{"aria-hidden":!0}),loading:n.isPending,children:x(`Upload`,`上传`)})}),n.error&&D.jsx(v,{type:`error`,showIcon:!0,title:n.error.message})]})}function ec({id:e,value:t,onChange:n}){return D.jsxs(`div`,{className:`row`,children:[t&&D.jsx(`img`,{className:`thumbnail wide`,src:t,alt:``}),D.jsx(Y,{id:e,style:{flex:`1 1 140px`},placeholder:`https://`,value:t??``,onChange:e=>n?.(e.target.value||null)}),D.jsx(_s,{onUploaded:([e])=>n?.(e??null)})]})}var tc=T(`query Items($after: String, $search: String, $categoryId: ID, $listed: Boolean, $inStock: Boolean) {
  allItems(after: $after, search: $search, categoryId: $categoryId, listed: $listed, inStock: $inStock) {
    totalCount pageInfo { ...Paging }
    nodes { id title listed price { amount } image { thumbnailUrl } category { ...CategoryPath } allVariants { sku stock { tracked onHand held } } }
  }
}`),nc={true:[x(`On sale`,`在售`),`green`],false:[x(`Off sale`,`已下架`)]},rc={true:[x(`In stock`,`有货`)],false:[x(`Sold out`,`售罄`)]};function ic(e){let t=0;for(let n of e){if(!n?.tracked)return x(`Unlimited`,`不限`);t+=n.onHand-n.held}return t}var ac=T(`mutation StockAdjust($id: ID!, $delta: Int!, $reason: String!) {
  stockAdjust(variantId: $id, delta: $delta, reason: $reason) { userErrors { ...Refusal } }
}`),oc=T(`mutation StockSet($id: ID!, $onHand: Int, $reason: String!) {
  stockSet(variantId: $id, onHand: $onHand, reason: $reason) { userErrors { ...Refusal } }
}`),sc=T(`query StockHistory($sku: String!, $after: String) {
  variant(sku: $sku) {
    stockHistory(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { delta onHandAfter reason createdAt actor { username } } }
  }
}`),cc=D.jsx(G,{name:`reason`,label:x(`Reason`,`原因`),required:!0});function lc({variant:{id:e,sku:t,stock:n}}){let r=D.jsx(m,{operation:sc,variables:{sku:t},list:e=>e.variant?.stockHistory,empty:x(`Its stock has never changed.`,`库存没有变动记录。`),columns:[[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Reason`,`原因`),({reason:e})=>e],[x(`By`,`操作人`),({actor:e})=>e?.username],[x(`Change`,`变动`),({delta:e})=>e,`right`],[x(`After`,`结存`),({onHandAfter:e})=>e,`right`]]});return D.jsx(j,{label:x(`Stock`,`库存`),title:t,width:720,children:t=>D.jsx(g,{items:[...n?.tracked?[{key:`adjust`,label:x(`Adjust`,`调整`),children:(t=>D.jsxs(k,{submit:t=>S(ac,{id:e,...t}),onDone:t,children:[D.jsx(K,{name:`delta`,label:x(`Units to add`,`增加数量`),extra:x(`Negative takes away. ${n?.onHand} are on the shelf.`,`负数表示减少。当前在库 ${n?.onHand}。`),required:!0}),cc]}))(t)}]:[],{key:`count`,label:x(`Count`,`盘点`),children:(t=>D.jsxs(k,{initial:{onHand:n?.tracked?n.onHand:null},submit:t=>S(oc,{id:e,...t}),onDone:t,children:[D.jsx(K,{name:`onHand`,label:x(`Units on the shelf`,`实际在库数量`),extra:x(`With those that orders hold. Empty for unlimited.`,`含订单占用的数量。留空表示不限。`)}),cc]}))(t)},{key:`history`,label:x(`History`,`记录`),children:r}]})})}T(`fragment VariantRow on Variant { id sku onSale options { name value } price { amount } compareAtPrice { amount } stock { tracked onHand held } }`);var uc=T(`mutation VariantCreate($itemId: ID!, $input: VariantInput!) { variantCreate(itemId: $itemId, input: $input) { userErrors { ...Refusal } } }`),dc=T(`mutation VariantUpdate($id: ID!, $input: VariantUpdateInput!) { variantUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),fc=T(`mutation VariantDelete($id: ID!) { variantDelete(id: $id) { userErrors { ...Refusal } } }`);function pc({at:e=[],withStock:t}){return D.jsxs(D.Fragment,{children:[D.jsxs(`div`,{className:`fields`,children:[D.jsx(G,{name:[...e,`sku`],label:x(`SKU`,`商品编码`),required:!0}),D.jsx(q,{name:[...e,`price`],label:x(`Price`,`价格`),required:!0}),D.jsx(q,{name:[...e,`compareAtPrice`],label:x(`Former price`,`原价`)}),t&&D.jsx(K,{name:[...e,`stock`],label:x(`Stock`,`库存`),extra:x(`Empty for unlimited.`,`留空表示不限。`)})]}),D.jsx(pa,{name:[...e,`options`],add:x(`Add an option, such as Size`,`添加属性，如尺码`),children:e=>D.jsxs(`div`,{className:`fields`,children:[D.jsx(G,{name:[e,`name`],label:x(`Option`,`属性`),required:!0}),D.jsx(G,{name:[e,`value`],label:x(`Value`,`属性值`),required:!0})]})}),D.jsx(J,{name:[...e,`onSale`],label:x(`This variant is on sale`,`该规格上架`)})]})}function mc({itemId:e,variants:t}){let n=D.jsx(M,{label:x(`Add a variant`,`添加规格`),initial:{onSale:!0},submit:t=>S(uc,{itemId:e,input:t}),children:D.jsx(pc,{withStock:!0})});return D.jsx(y,{size:`small`,title:x(`Variants and stock`,`规格与库存`),extra:n,children:D.jsx(h,{rows:t,empty:x(`No variants.`,`没有规格。`),columns:[[x(`SKU`,`商品编码`),({sku:e})=>e],[x(`Options`,`属性`),({options:e})=>p(e)],[x(`Status`,`状态`),({onSale:e})=>D.jsx(z,{of:`${e}`,words:nc})],[x(`Price`,`价格`),({price:e})=>D.jsx(B,{of:e}),`right`],[x(`Held by orders`,`订单占用`),({stock:e})=>e?.held,`right`],[x(`Available`,`可售`),({stock:e})=>ic([e]),`right`],[x(`Actions`,`操作`),e=>D.jsx(hc,{variant:e,removable:t.length>1}),`right`]]})})}function hc({variant:e,removable:t}){let{id:n,sku:r,price:i,compareAtPrice:a}=e;return D.jsxs(`div`,{className:`row end`,children:[D.jsx(M,{label:x(`Edit`,`编辑`),title:r,initial:{...e,price:i.amount,compareAtPrice:a?.amount},submit:e=>S(dc,{id:n,input:e}),children:D.jsx(pc,{})}),D.jsx(lc,{variant:e}),t&&D.jsx(I,{danger:!0,confirm:x(`Delete ${r}?`,`删除 ${r}？`),run:()=>S(fc,{id:n}),children:x(`Delete`,`删除`)})]})}var gc=T(`query ItemDetail($id: ID!) {
  item(id: $id) { title sellingPoint description onSale listed images { url } category { id } allVariants { ...VariantRow } }
}`),_c=T(`mutation ItemCreate($input: ItemCreateInput!) { itemCreate(input: $input) { item { id } userErrors { ...Refusal } } }`),el=T(`mutation ItemUpdate($id: ID!, $input: ItemUpdateInput!) { itemUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),tl=T(`mutation ItemDelete($id: ID!) { itemDelete(id: $id) { userErrors { ...Refusal } } }`),nl=D.jsxs(D.Fragment,{children:[D.jsxs(`div`,{className:`fields`,children:[D.jsx(G,{name:`title`,label:x(`Title`,`名称`),required:!0}),D.jsx(X.Item,{name:`categoryId`,label:x(`Category`,`分类`),children:D.jsx(co,{})})]}),D.jsx(G,{name:`sellingPoint`,label:x(`Selling point`,`卖点`)}),D.jsx(X.Item,{name:`imageUrls`,label:x(`Images`,`图片`),children:D.jsx(function({id:e,value:t=[],onChange:n}){let[r,i]=E.useState(``),a=e=>n?.([...new Set(e)]);function o(){r.trim()&&a([...t,r.trim()]),i(``)}return D.jsxs(`div`,{className:`stack`,children:[D.jsx(`div`,{className:`row`,hidden:t.length===0,children:t.map((e,n)=>D.jsxs(`div`,{children:[D.jsx(`img`,{className:`thumbnail large`,src:e,alt:x(`Image ${n+1}`,`图片 ${n+1}`)}),D.jsx(b,{type:`text`,icon:D.jsx(dn,{}),disabled:n===0,"aria-label":x(`Make it the main image`,`设为主图`),onClick:()=>a([e,...t])}),D.jsx(b,{type:`text`,icon:D.jsx(ee,{}),"aria-label":x(`Remove the image`,`移除图片`),onClick:()=>a(t.filter(t=>t!==e))})]},e))}),D.jsxs(`div`,{className:`row`,children:[D.jsx(_s,{multiple:!0,onUploaded:e=>a([...t,...e])}),D.jsx(Y,{id:e,style:{flex:`1 1 140px`},placeholder:x(`or paste a link`,`或粘贴图片链接`),value:r,onChange:e=>i(e.target.value),onBlur:o,onPressEnter:e=>{e.preventDefault(),o()}})]})]})},{})}),D.jsx(X.Item,{name:`description`,label:x(`Description`,`描述`),children:D.jsx(fa,{})}),D.jsx(J,{name:`onSale`,label:x(`On sale`,`上架`)})]});T(`fragment WholeArticle on Article { id kind status title summary body coverUrl revision reviewNote items { id title } }`);var rl=T(`query ArticleDetail($id: ID!) { article(id: $id) { ...WholeArticle } }`),il=T(`mutation ArticleCreate($input: ArticleCreateInput!) { articleCreate(input: $input) { userErrors { ...Refusal } } }`),al=T(`mutation ArticleUpdate($id: ID!, $input: ArticleUpdateInput!) { articleUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),ol=T(`mutation ArticleReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {
  articleReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }
}`);function sl({id:e,close:t}){return D.jsx(u,{read:C(rl,{id:e},{gcTime:0,refetchOnWindowFocus:!1}),children:({article:e})=>e?e.kind===`GUIDE`?D.jsx(cl,{guide:e,close:t}):D.jsx(ll,{note:e,close:t}):D.jsx(P,{})})}function cl({guide:e,close:t}){return D.jsxs(k,{initial:{...e,itemIds:e?.items.map(({id:e})=>e),draft:e?.status===`DRAFT`},submit:t=>e?S(al,{id:e.id,input:t}):S(il,{input:{...t,kind:`GUIDE`}}),onDone:t,onCancel:t,children:[D.jsx(G,{name:`title`,label:x(`Title`,`标题`),required:!0}),D.jsx(G,{name:`summary`,label:x(`Summary`,`摘要`)}),D.jsx(X.Item,{name:`coverUrl`,label:x(`Cover`,`封面`),children:D.jsx(ec,{})}),D.jsx(X.Item,{name:`body`,label:x(`Text`,`正文`),rules:O,children:D.jsx(fa,{})}),D.jsx(X.Item,{name:`itemIds`,label:x(`Linked items`,`关联商品`),children:D.jsx(io,{multiple:!0,chosen:e?.items.map(ro)})}),D.jsx(J,{name:`draft`,label:x(`Keep it as a draft`,`保存为草稿`)})]})}function ll({note:e,close:t}){let{id:n,revision:r}=e;return D.jsxs(k,{action:x(`Confirm`,`确认`),initial:{note:e.reviewNote??``},submit:e=>S(ol,{id:n,revision:r,...e}),onDone:t,onCancel:t,children:[D.jsx(X.Item,{children:D.jsxs(H,{wide:!0,url:e.coverUrl,children:[D.jsx(`b`,{children:e.title}),D.jsx(`div`,{className:`quiet`,children:e.summary})]})}),D.jsx(X.Item,{extra:e.items.map(({title:e})=>e).join(`, `),children:D.jsx(sa,{html:e.body,title:e.title})}),D.jsx(X.Item,{name:`approve`,label:x(`Decision`,`审核结果`),rules:O,children:D.jsx(st.Group,{options:[{value:!0,label:x(`Publish`,`发布`)},{value:!1,label:x(`Reject`,`驳回`)}]})}),D.jsx(G,{name:`note`,label:x(`Message to the author`,`给作者的说明`)})]})}var ul=T(`query Articles($after: String, $search: String, $kind: ArticleKind, $status: ArticleStatus) {
  allArticles(after: $after, search: $search, kind: $kind, status: $status) {
    totalCount pageInfo { ...Paging }
    nodes { id kind status title summary coverUrl recommended updatedAt author { username } engagement { views } }
  }
}`),dl=T(`mutation ArticleRecommendedSet($id: ID!, $recommended: Boolean!) {
  articleRecommendedSet(id: $id, recommended: $recommended) { userErrors { ...Refusal } }
}`),fl=T(`mutation ArticleDelete($id: ID!) { articleDelete(id: $id) { userErrors { ...Refusal } } }`),pl={GUIDE:[x(`Guide`,`攻略`)],NOTE:[x(`Note`,`笔记`)]},ml={PENDING_REVIEW:[x(`To review`,`待审核`),`orange`],PUBLISHED:[x(`Published`,`已发布`),`green`],REJECTED:[x(`Rejected`,`已驳回`),`red`],DRAFT:[x(`Draft`,`草稿`)]};T(`fragment BannerRow on Banner {
  id title imageUrl kind url position startsAt endsAt showing
  target { ... on Item { id title } ... on Article { id title } ... on Category { id title: name } }
}`);var hl=T(`query Banners($after: String) { allBanners(after: $after) { totalCount pageInfo { ...Paging } nodes { ...BannerRow } } }`),gl=T(`mutation BannerCreate($input: BannerCreateInput!) { bannerCreate(input: $input) { userErrors { ...Refusal } } }`),_l=T(`mutation BannerUpdate($id: ID!, $input: BannerUpdateInput!) { bannerUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),eu=T(`mutation BannerDelete($id: ID!) { bannerDelete(id: $id) { userErrors { ...Refusal } } }`),tu={ITEM:[x(`Item`,`商品`)],CATEGORY:[x(`Category`,`分类`)],ARTICLE:[x(`Article`,`文章`)],LINK:[x(`Link`,`链接`)]},nu={true:[x(`Showing`,`展示中`),`green`],false:[x(`Not showing`,`未展示`)]};function ru({banner:e}){return D.jsx(M,{label:e?x(`Edit`,`编辑`):x(`New banner`,`新建轮播图`),button:e?void 0:A,initial:e?{...e,targetId:e.target?.id}:{kind:`ITEM`,position:0},submit:t=>e?S(_l,{id:e.id,input:t}):S(gl,{input:t}),children:({kind:t=`ITEM`})=>D.jsxs(D.Fragment,{children:[D.jsx(G,{name:`title`,label:x(`Title`,`标题`),required:!0}),D.jsx(X.Item,{name:`imageUrl`,label:x(`Picture`,`图片`),rules:O,children:D.jsx(ec,{})}),D.jsx(iu,{kind:t,chosen:e?.target}),D.jsxs(`div`,{className:`fields`,children:[D.jsx(da,{name:`startsAt`,label:x(`Shown from`,`开始时间`)}),D.jsx(da,{name:`endsAt`,label:x(`Shown until`,`结束时间`)}),D.jsx(K,{name:`position`,label:x(`Position`,`排序`),extra:x(`Lower ones come first.`,`数字越小越靠前。`),required:!0})]})]})})}function iu({kind:e,chosen:t}){let n=X.useFormInstance(),r=t?[ro(t)]:[],i={ITEM:D.jsx(io,{chosen:r}),ARTICLE:D.jsx(ao,{chosen:r}),CATEGORY:D.jsx(co,{})};return D.jsxs(D.Fragment,{children:[D.jsx(X.Item,{name:`kind`,label:x(`Leads to`,`跳转到`),children:D.jsx(st.Group,{optionType:`button`,options:na(tu),onChange:()=>n.setFieldValue(`targetId`,null)})}),e===`LINK`?D.jsx(G,{name:`url`,label:x(`Address`,`链接地址`),extra:x(`An http or https address, or a path on this site.`,`http、https 地址或本站路径。`),required:!0}):D.jsx(X.Item,{name:`targetId`,label:tu[e][0],rules:O,children:i[e]})]})}var au=T(`query Comments($after: String, $status: CommentStatus) {
  allComments(after: $after, status: $status) {
    totalCount pageInfo { ...Paging }
    nodes { id status body rating verifiedPurchase createdAt author { username } subject { id ... on Item { title } ... on Article { title } } }
  }
}`),ou=T(`mutation CommentHiddenSet($id: ID!, $hidden: Boolean!) { commentHiddenSet(id: $id, hidden: $hidden) { userErrors { ...Refusal } } }`),su=T(`mutation CommentReply($input: CommentCreateInput!) { commentCreate(input: $input) { userErrors { ...Refusal } } }`),cu={VISIBLE:[x(`Visible`,`显示中`),`green`],HIDDEN:[x(`Hidden`,`已隐藏`)]},lu={PENDING_PAYMENT:[x(`Unpaid`,`待付款`)],PAID:[x(`To ship`,`待发货`),`orange`],SHIPPED:[x(`Shipped`,`已发货`),`blue`],COMPLETED:[x(`Completed`,`已完成`),`green`],CLOSED:[x(`Closed`,`已关闭`)],REFUNDED:[x(`Refunded`,`已退款`),`red`]},uu={PLACED:x(`Placed`,`已下单`),PAID:x(`Paid`,`已付款`),SHIPPED:x(`Shipped`,`已发货`),TRACKING_CHANGED:x(`Tracking corrected`,`已修改物流`),COMPLETED:x(`Completed`,`已完成`),CLOSED:x(`Closed`,`已关闭`),REFUNDED:x(`Refunded in full`,`已全额退款`),REFUND_REQUESTED:x(`Refund requested`,`申请退款`),REFUND_DECLINED:x(`Refund declined`,`已拒绝退款`),REFUND_STARTED:x(`Refund sent`,`已发起退款`),REFUND_CANCELLED:x(`Refund cancelled`,`已取消退款`),PARTLY_REFUNDED:x(`Partly refunded`,`已部分退款`),PAYMENT_RETURNED:x(`Surplus payment returned`,`已退回多余付款`)},du={ALIPAY_QR:x(`Alipay QR code`,`支付宝扫码`),ALIPAY_WAP:x(`Alipay on a phone`,`支付宝手机网站`),ALIPAY_PAGE:x(`Alipay on a computer`,`支付宝电脑网站`),ALIPAY_APP:x(`Alipay in an app`,`支付宝 App`),WALLET:x(`Wallet`,`钱包余额`)},fu={PENDING:[x(`Waiting`,`待支付`)],SUCCEEDED:[x(`Received`,`已收款`),`green`],CLOSED:[x(`Closed`,`已关闭`)],REFUNDED:[x(`Refunded`,`已退款`),`red`]},pu={REQUESTED:[x(`Requested`,`待审核`),`orange`],PENDING:[x(`Being sent`,`退款中`),`blue`],SUCCEEDED:[x(`Sent back`,`已退回`),`green`],FAILED:[x(`Failed`,`失败`),`red`],DECLINED:[x(`Declined`,`已拒绝`)],CANCELLED:[x(`Cancelled`,`已取消`)]},mu={STAFF:x(`By staff`,`商家发起`),CUSTOMER:x(`The buyer asked`,`买家申请`),LATE:x(`Paid too late`,`超时付款`),DUPLICATE:x(`Paid twice`,`重复付款`)},hu=T(`query Orders($after: String, $filter: OrderFilter) {
  allOrders(after: $after, filter: $filter) {
    totalCount pageInfo { ...Paging }
    nodes { id number status createdAt total { amount } customer { ...Person } lines { title quantity } }
  }
}`);function gu({order:e}){return e&&D.jsx(o,{className:`tight`,to:`/orders/${e.id}`,children:e.number})}function _u({filter:e}){return D.jsx(m,{operation:hu,variables:{filter:e},list:e=>e.allOrders,empty:x(`No orders here.`,`没有订单。`),columns:[[x(`Number`,`订单号`),e=>D.jsx(gu,{order:e})],[x(`Placed`,`下单时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Customer`,`顾客`),({customer:e})=>D.jsx(aa,{user:e})],[x(`Goods`,`商品`),({lines:[e,...t]})=>D.jsxs(D.Fragment,{children:[e?.title,` × `,e?.quantity,` `,t.length>0&&D.jsx(`span`,{className:`quiet tight`,children:x(`and ${t.length} more`,`等 ${t.length+1} 种`)})]})],[x(`Status`,`状态`),({status:e})=>D.jsx(z,{of:e,words:lu})],[x(`Total`,`金额`),({total:e})=>D.jsx(B,{of:e}),`right`]]})}var ed=T(`query CouponLog($after: String, $couponId: ID, $customerId: ID) {
  couponLog(after: $after, couponId: $couponId, customerId: $customerId) {
    totalCount pageInfo { ...Paging }
    nodes { action note createdAt coupon { title } customer { ...Person } actor { username } }
  }
}`),td={CREATED:x(`Created`,`创建`),REVISED:x(`Revised`,`修改`),APPROVED:x(`Approved`,`审核通过`),REJECTED:x(`Rejected`,`驳回`),WITHDRAWN:x(`Withdrawn`,`停发`),CLAIMED:x(`Claimed`,`领取`),BOUGHT:x(`Bought with points`,`积分兑换`),GRANTED:x(`Given`,`发放`),USED:x(`Used`,`使用`),RETURNED:x(`Returned`,`退回`),EXPIRED:x(`Expired`,`过期`)};function nd(e){return D.jsx(m,{operation:ed,variables:e,list:e=>e.couponLog,empty:x(`Nothing has happened yet.`,`暂无记录。`),columns:[[x(`Coupon`,`优惠券`),({coupon:e})=>e.title],[x(`What`,`事件`),({action:e,note:t})=>D.jsxs(D.Fragment,{children:[td[e],D.jsx(`div`,{className:`quiet`,children:t})]})],[x(`Customer`,`顾客`),({customer:e})=>D.jsx(aa,{user:e})],[x(`By`,`操作人`),({actor:e})=>e?.username],[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e})]]})}var rd=T(`query Customers($after: String, $search: String, $role: Role) {
  users(after: $after, search: $search, role: $role) {
    totalCount pageInfo { ...Paging }
    nodes { ...Person email phone role disabled createdAt points walletBalance { amount } }
  }
}`),id={CUSTOMER:[x(`Customer`,`顾客`)],STAFF:[x(`Staff`,`员工`),`blue`],ADMIN:[x(`Admin`,`管理员`),`orange`]};function ad({user:{role:e,disabled:t}}){return D.jsxs(D.Fragment,{children:[e&&D.jsx(z,{of:e,words:id}),` `,t&&D.jsx(W,{color:`red`,children:x(`Barred`,`已禁用`)})]})}var od=T(`query WalletHistory($id: ID!, $after: String) {
  user(id: $id) {
    walletHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount { amount } balance { amount } order { id number } } }
  }
}`),sd=T(`query PointsHistory($id: ID!, $after: String) {
  user(id: $id) { pointsHistory(after: $after) { totalCount pageInfo { ...Paging } nodes { kind createdAt amount balance } } }
}`),cd={TOP_UP:x(`Top-up`,`充值`),PURCHASE:x(`Purchase`,`消费`),REFUND:x(`Refund`,`退款`),CHECK_IN:x(`Check-in`,`签到`),STREAK_BONUS:x(`Streak bonus`,`连续签到奖励`),REFERRAL:x(`Referral`,`邀请好友`),ORDER_REWARD:x(`Completed order`,`订单奖励`),COUPON_PURCHASE:x(`Coupon bought`,`兑换优惠券`)};function ld({id:e}){return D.jsx(m,{operation:od,variables:{id:e},list:e=>e.user?.walletHistory,empty:x(`The wallet has not been used.`,`钱包没有记录。`),columns:[[x(`Kind`,`类型`),({kind:e})=>cd[e]],[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Order`,`订单`),({order:e})=>D.jsx(gu,{order:e})],[x(`Change`,`变动`),({amount:e})=>D.jsx(B,{of:e}),`right`],[x(`Balance`,`余额`),({balance:e})=>D.jsx(B,{of:e}),`right`]]})}function ud({id:e}){return D.jsx(m,{operation:sd,variables:{id:e},list:e=>e.user?.pointsHistory,empty:x(`No points have been earned.`,`没有积分记录。`),columns:[[x(`Kind`,`类型`),({kind:e})=>cd[e]],[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Change`,`变动`),({amount:e})=>e,`right`],[x(`Balance`,`余额`),({balance:e})=>e,`right`]]})}var dd=T(`query CustomerDetail($id: ID!) {
  user(id: $id) { ...Person email phone role disabled referralCode createdAt points walletBalance { amount } }
}`),fd=T(`mutation UserRoleSet($id: ID!, $role: Role!) { userRoleSet(id: $id, role: $role) { userErrors { ...Refusal } } }`),pd=T(`mutation UserDisabledSet($id: ID!, $disabled: Boolean!) { userDisabledSet(id: $id, disabled: $disabled) { userErrors { ...Refusal } } }`);function md({user:{id:e,role:t,disabled:n}}){let{me:r,isAdmin:i}=R();if(e===r.id||!i&&t!==`CUSTOMER`)return null;let a=x(`Sign this user out, and bar them from signing in?`,`强制退出并禁止该用户登录？`);return D.jsxs(D.Fragment,{children:[i&&D.jsx(M,{label:x(`Change role`,`更改角色`),button:{size:`middle`},initial:{role:t??void 0},submit:t=>S(fd,{id:e,...t}),children:D.jsx(X.Item,{name:`role`,extra:x(`Staff run the catalogue and the orders. Admins also assign roles and configure the shop.`,`员工管理商品和订单；管理员还可以分配角色、配置商店。`),children:D.jsx(st.Group,{options:na(id)})})}),D.jsx(I,{size:`middle`,danger:!n,confirm:n?void 0:a,run:()=>S(pd,{id:e,disabled:!n}),children:n?x(`Let in again`,`解除禁用`):x(`Bar`,`禁用`)})]})}var hd=e=>new Date(e).toLocaleDateString(dr,{month:`short`,day:`numeric`,timeZone:`UTC`});function gd({title:e,days:t,series:n,format:r=String}){let i=function(e){let t=Math.max(e/2,1),n=10**Math.floor(Math.log10(t));return 2*Math.ceil(t/n)*n}(Math.max(0,...t.map(e=>n.reduce((t,{value:n})=>t+n(e),0))));return D.jsxs(`figure`,{className:`chart`,"aria-label":e,children:[D.jsx(`div`,{className:`chart-scale`,"aria-hidden":!0,children:[i,i/2,0].map(e=>D.jsx(`span`,{children:e.toLocaleString(dr,{notation:`compact`})},e))}),D.jsx(`div`,{className:`chart-bars`,children:t.map(e=>{let t=[hd(e.date),...n.map(({name:t,value:n})=>`${t} ${r(n(e))}`)].join(` · `);return D.jsx(dt,{title:t,children:D.jsx(`div`,{className:`chart-bar`,role:`img`,"aria-label":t,children:n.map(({name:t,color:n,value:r})=>r(e)>0&&D.jsx(`div`,{style:{height:`${100*r(e)/i}%`,minHeight:2,background:n}},t))})},e.date)})}),D.jsx(`div`,{className:`chart-foot`,"aria-hidden":!0,children:[t[0],t[t.length>>1],t.at(-1)].map((e,t)=>e&&D.jsx(`span`,{children:hd(e.date)},t))}),D.jsx(`figcaption`,{className:`chart-key`,children:n.map(({name:e,color:t})=>D.jsxs(`span`,{children:[D.jsx(`i`,{style:{background:t}}),e]},e))})]})}var _d=T(`query Attention($isAdmin: Boolean!) {
  toShip: allOrders(first: 1, filter: { status: PAID }) { totalCount }
  requests: refunds(first: 1, status: REQUESTED) { totalCount }
  allCoupons(first: 1, status: PENDING_REVIEW) { totalCount }
  allArticles(first: 1, status: PENDING_REVIEW) { totalCount }
  paymentExceptions(first: 1) { totalCount }
  deadLetters(first: 1) { totalCount }
  jobDays(days: 7) @include(if: $isAdmin) { failed }
}`);function ef(){let e=C(_d,{isAdmin:R().isAdmin},{refetchInterval:3e4});return D.jsx(u,{read:e,children:e=>{let t=[[x(`Orders to ship`,`待发货订单`),`/orders?status=PAID`,e.toShip?.totalCount],[x(`Refund requests`,`退款申请`),`/refunds?status=REQUESTED`,e.requests?.totalCount],[x(`Coupons to review`,`待审优惠券`),`/coupons?status=PENDING_REVIEW`,e.allCoupons?.totalCount],[x(`Notes to review`,`待审笔记`),`/articles?status=PENDING_REVIEW`,e.allArticles?.totalCount],[x(`Payment exceptions`,`支付异常`),`/payment-exceptions`,e.paymentExceptions?.totalCount],[x(`Failed jobs, 7 days`,`7 天内失败任务`),`/jobs?tab=history&status=FAILED`,e.jobDays?.reduce((e,t)=>e+t.failed,0)],[x(`Dead letters`,`死信`),`/dead-letters`,e.deadLetters?.totalCount]];return D.jsx(`section`,{className:`tiles`,"aria-label":x(`Needs attention`,`待处理`),children:t.map(([e,t,n])=>n!==void 0&&D.jsx(U,{label:e,to:t,warn:n>0,children:n},t))})}})}var tf=T(`query Dashboard($days: Int!) {
  salesDays(days: $days) { date orders sales { amount } refunded { amount } }
  bestSellers(days: $days, first: 5) { units sales { amount } item { id title image { thumbnailUrl } } }
  lowStock(first: 5) { id sku options { name value } stock { onHand held } item { id title image { thumbnailUrl } } }
}`);function nf({days:e}){let t=ia(),n=e.reduce((e,t)=>e+Number(t.sales.amount),0),r=e.reduce((e,t)=>e+t.orders,0),[i,a]=[x(`Sales by day`,`每日销售额`),x(`Orders by day`,`每日订单数`)];return D.jsxs(D.Fragment,{children:[D.jsx(y,{size:`small`,title:i,extra:x(`${t.format(n)} before refunds`,`共 ${t.format(n)}（含退款）`),children:D.jsx(gd,{title:i,days:e,format:t.format,series:[{name:x(`Kept`,`实收`),color:`#17695b`,value:e=>Number(e.sales.amount)-Number(e.refunded.amount)},{name:x(`Refunded`,`已退款`),color:`#e0a23b`,value:e=>Number(e.refunded.amount)}]})}),D.jsx(y,{size:`small`,title:a,extra:x(`${r} in all`,`共 ${r} 单`),children:D.jsx(gd,{title:a,days:e,series:[{name:x(`Paid orders`,`已付款订单`),color:`#4a7fb5`,value:e=>e.orders}]})})]})}function rf({sellers:e}){return D.jsx(y,{size:`small`,title:x(`Best sellers`,`热销商品`),children:D.jsx(h,{rows:e,empty:x(`Nothing was sold in this period.`,`这段时间没有销量。`),columns:[[x(`Item`,`商品`),({item:t,units:n})=>D.jsxs(H,{url:t.image?.thumbnailUrl,children:[D.jsx(o,{to:`/items/${t.id}`,children:t.title}),D.jsx(`div`,{className:`meter`,style:{width:140*n/(e[0]?.units??1)}})]})],[x(`Sold`,`销量`),({units:e,sales:t})=>D.jsxs(D.Fragment,{children:[D.jsx(`div`,{children:e}),D.jsx(`span`,{className:`quiet`,children:D.jsx(B,{of:t})})]}),`right`]]})})}function af({variants:e}){return D.jsx(y,{size:`small`,title:x(`Lowest stock`,`库存预警`),extra:x(`10 or fewer`,`不超过 10 件`),children:D.jsx(h,{rows:e,empty:x(`Nothing is running out.`,`库存充足。`),columns:[[x(`Variant`,`规格`),({item:e,options:t,sku:n})=>D.jsxs(H,{url:e.image?.thumbnailUrl,children:[D.jsx(o,{to:`/items/${e.id}`,children:e.title}),D.jsx(`div`,{className:`quiet`,children:p(t)||n})]})],[x(`Available`,`可售`),({stock:e})=>e&&D.jsx(`b`,{className:`warn`,children:e.onHand-e.held}),`right`]]})})}function of({id:e,goods:t,value:n=[],onChange:r}){return D.jsx(`div`,{id:e,children:t.map(({variantId:e,label:t,most:i})=>D.jsxs(`label`,{className:`branch row spread`,children:[D.jsx(`span`,{style:{flex:1},children:t}),D.jsx(et,{min:0,max:i,precision:0,placeholder:`0`,disabled:i===0,value:n.find(t=>t.variantId===e)?.quantity,onChange:t=>function(e,t){let i=n.filter(t=>t.variantId!==e);r?.(t?[...i,{variantId:e,quantity:t}]:i)}(e,t)}),D.jsxs(`span`,{className:`quiet`,children:[`/ `,i]})]},e))})}var sf=T(`mutation OrderShip($id: ID!, $carrier: String!, $trackingNumber: String!) {
  orderShip(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }
}`),cf=T(`mutation OrderRetrack($id: ID!, $carrier: String!, $trackingNumber: String!) {
  orderTrackingUpdate(id: $id, carrier: $carrier, trackingNumber: $trackingNumber) { userErrors { ...Refusal } }
}`),lf=T(`mutation OrderComplete($id: ID!) { orderConfirmReceipt(id: $id) { userErrors { ...Refusal } } }`),uf=T(`mutation OrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { ...Refusal } } }`),df=T(`mutation OrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { ...Refusal } } }`),ff=D.jsxs(D.Fragment,{children:[D.jsx(G,{name:`carrier`,label:x(`Carrier`,`承运商`),required:!0}),D.jsx(G,{name:`trackingNumber`,label:x(`Tracking number`,`运单号`),required:!0})]});function pf({order:e}){let{id:t,status:n,shipment:r}=e;return D.jsxs(D.Fragment,{children:[n===`PENDING_PAYMENT`&&D.jsx(I,{danger:!0,size:`middle`,confirm:x(`Close this unpaid order?`,`关闭该未付款订单？`),run:()=>S(uf,{id:t}),children:x(`Close the order`,`关闭订单`)}),[`PAID`,`SHIPPED`,`COMPLETED`].includes(n)&&D.jsx(mf,{order:e}),n===`PAID`&&D.jsx(M,{label:x(`Ship`,`发货`),action:x(`Ship`,`发货`),button:A,submit:e=>S(sf,{id:t,...e}),children:ff}),n===`SHIPPED`&&D.jsxs(D.Fragment,{children:[D.jsx(M,{label:x(`Correct tracking`,`修改物流`),button:{size:`middle`},initial:{...r},submit:e=>S(cf,{id:t,...e}),children:ff}),D.jsx(I,{size:`middle`,confirm:x(`Has this order arrived?`,`确认订单已送达？`),run:()=>S(lf,{id:t}),children:x(`Complete`,`完成`)})]})]})}function mf({order:e}){let t=e.lines.map(({variant:e,title:t,options:n,quantity:r,refundedQuantity:i})=>({variantId:e.id,label:`${t} ${p(n)}`.trim(),most:r-i}));return D.jsx(M,{label:x(`Refund`,`退款`),action:x(`Send the refund`,`确认退款`),button:{size:`middle`},initial:{extent:`lines`,restock:!e.shipment},submit:({extent:t,...n},r)=>S(df,{input:{...n,full:t===`full`||void 0,orderId:e.id,idempotencyKey:r}}),children:({extent:n})=>D.jsxs(D.Fragment,{children:[D.jsx(X.Item,{name:`extent`,extra:D.jsxs(D.Fragment,{children:[x(`Left to refund: `,`可退金额：`),D.jsx(B,{of:e.refundable})]}),children:D.jsx(st.Group,{options:[{value:`lines`,label:x(`Some goods`,`按商品`)},{value:`amount`,label:x(`An amount`,`按金额`)},{value:`full`,label:x(`All that is left`,`全部`)}]})}),n===`lines`&&D.jsx(X.Item,{name:`lines`,rules:[{required:!0,message:x(`Say how many units to refund.`,`请填写退款数量。`)}],children:D.jsx(of,{goods:t})}),n===`amount`&&D.jsx(q,{name:`amount`,label:x(`Amount`,`金额`),required:!0}),D.jsx(G,{name:`reason`,label:x(`Reason`,`原因`),extra:x(`The buyer can read it.`,`买家可见。`)}),n!==`amount`&&D.jsx(J,{name:`restock`,label:x(`Put the goods back on sale`,`商品退回库存`)})]})})}T(`fragment RefundRow on Refund {
  id status cause reason reply createdAt amount { amount } lines { quantity line { title } } order { id number shipment { carrier } }
}`);var hf=T(`query Refunds($after: String, $status: RefundStatus) {
  refunds(after: $after, status: $status) { totalCount pageInfo { ...Paging } nodes { ...RefundRow } }
}`),gf=T(`mutation RefundReview($id: ID!, $approve: Boolean!, $reply: String, $restock: Boolean) {
  refundReview(id: $id, approve: $approve, reply: $reply, restock: $restock) { userErrors { ...Refusal } }
}`),_f=T(`mutation RefundRetry($id: ID!) { refundRetry(id: $id) { userErrors { ...Refusal } } }`),ep=T(`mutation RefundCancel($id: ID!) { refundCancel(id: $id) { userErrors { ...Refusal } } }`),tp=[[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Why`,`原因`),({cause:e,reason:t,reply:n,lines:r})=>D.jsxs(D.Fragment,{children:[mu[e],t&&`: ${t}`,D.jsx(`div`,{className:`quiet`,children:r.map(({line:e,quantity:t})=>`${e.title} × ${t}`).join(`, `)}),n&&D.jsxs(`div`,{className:`quiet`,children:[x(`Reply: `,`回复：`),n]})]})],[x(`Status`,`状态`),({status:e})=>D.jsx(z,{of:e,words:pu})],[x(`Amount`,`金额`),({amount:e})=>D.jsx(B,{of:e}),`right`],[x(`Actions`,`操作`),e=>D.jsx(rp,{refund:e}),`right`]],np=[[x(`Order`,`订单`),({order:e})=>e?D.jsx(gu,{order:e}):x(`A top-up`,`充值`)],...tp];function rp({refund:{id:e,status:t,cause:n,amount:r,order:i}}){if(t===`REQUESTED`){let t=D.jsx(G,{name:`reply`,label:x(`Reply to the buyer`,`回复买家`)}),n=t=>n=>S(gf,{id:e,approve:t,...n});return D.jsxs(`div`,{className:`row end`,children:[D.jsxs(M,{label:x(`Approve`,`同意`),action:x(`Send the refund`,`确认退款`),button:{type:`primary`},initial:{restock:!i?.shipment},submit:n(!0),children:[D.jsxs(`p`,{children:[x(`The buyer gets back `,`将退回 `),D.jsx(`b`,{children:D.jsx(B,{of:r})})]}),t,D.jsx(J,{name:`restock`,label:x(`Put the goods back on sale`,`商品退回库存`)})]}),D.jsx(M,{label:x(`Decline`,`拒绝`),action:x(`Decline`,`拒绝`),submit:n(!1),children:t})]})}return t!==`PENDING`&&t!==`FAILED`?null:D.jsxs(`div`,{className:`row end`,children:[D.jsx(I,{run:()=>S(_f,{id:e}),children:x(`Retry`,`重试`)}),t===`FAILED`&&(n===`STAFF`||n===`CUSTOMER`)&&D.jsx(I,{danger:!0,confirm:x(`Give up this refund? The buyer does not get the money.`,`放弃该退款？买家将收不到这笔钱。`),run:()=>S(ep,{id:e}),children:x(`Give up`,`放弃`)})]})}T(`fragment WholeOrder on Order {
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
}`);var ip=T(`query OrderDetail($id: ID!) { order(id: $id) { ...WholeOrder } }`);function ap({order:e}){return D.jsxs(y,{size:`small`,title:x(`Goods`,`商品`),children:[D.jsx(h,{rows:e.lines,empty:``,columns:[[x(`Item`,`商品`),({title:e,sku:t,options:n,variant:{item:r}})=>D.jsxs(H,{url:r.image?.thumbnailUrl,children:[D.jsx(o,{to:`/items/${r.id}`,children:e}),D.jsxs(`div`,{className:`quiet`,children:[t,` `,p(n)]})]})],[x(`Price`,`单价`),({unitPrice:e})=>D.jsx(B,{of:e}),`right`],[x(`Quantity`,`数量`),({quantity:e,refundedQuantity:t})=>D.jsxs(D.Fragment,{children:[e,t>0&&D.jsx(`div`,{className:`warn`,children:x(`${t} refunded`,`已退 ${t}`)})]}),`right`],[x(`After discount`,`折后金额`),({total:e})=>D.jsx(B,{of:e}),`right`]]}),D.jsx(`div`,{style:{maxWidth:360,margin:`12px 0 0 auto`},children:D.jsx(oa,{of:[[x(`Subtotal`,`小计`),D.jsx(B,{of:e.subtotal})],[x(`Coupon`,`优惠券`),e.userCoupon?.coupon.title],[x(`Discount`,`优惠`),Number(e.discount.amount)>0&&D.jsxs(D.Fragment,{children:[`−`,D.jsx(B,{of:e.discount})]})],[x(`Shipping`,`运费`),D.jsx(B,{of:e.shippingFee})],[x(`Total`,`合计`),D.jsx(`b`,{children:D.jsx(B,{of:e.total})})],[x(`Refunded`,`已退款`),Number(e.refunded.amount)>0&&D.jsx(`span`,{className:`warn`,children:D.jsx(B,{of:e.refunded})})]]})})]})}function op({order:e}){return D.jsx(y,{size:`small`,title:x(`Payments`,`支付`),children:D.jsx(h,{rows:e.payments,empty:x(`No payment has been started.`,`尚未发起支付。`),columns:[[x(`Method`,`方式`),({method:e})=>du[e]],[x(`Number`,`单号`),({number:e,gatewayNumber:t})=>D.jsxs(D.Fragment,{children:[e,D.jsx(`div`,{className:`quiet`,children:t})]})],[x(`Status`,`状态`),({status:e})=>D.jsx(z,{of:e,words:fu})],[x(`Amount`,`金额`),({amount:e})=>D.jsx(B,{of:e}),`right`]]})})}function sp({order:{customer:e,address:t,shipment:n,payBy:r}}){return D.jsx(y,{size:`small`,title:x(`Delivery`,`配送`),children:D.jsx(oa,{of:[[x(`Customer`,`顾客`),D.jsx(aa,{user:e})],[x(`Recipient`,`收件人`),t.recipient],[x(`Phone`,`电话`),t.phone],[x(`Address`,`地址`),[t.province,t.city,t.district,t.street].join(` `)],[x(`Carrier`,`承运商`),n?.carrier],[x(`Tracking number`,`运单号`),n?.trackingNumber],[x(`To be paid by`,`付款期限`),r&&D.jsx(V,{at:r})]]})})}function cp({order:e}){return D.jsx(y,{size:`small`,title:x(`Timeline`,`订单动态`),children:D.jsx(me,{items:e.timeline.map(({kind:e,note:t,actor:n,createdAt:r})=>({content:D.jsxs(D.Fragment,{children:[D.jsx(`b`,{children:uu[e]}),` `,t,D.jsxs(`div`,{className:`quiet`,children:[D.jsx(V,{at:r}),n&&` · ${n.username}`]})]})}))})})}var lp=T(`query PaymentExceptions($after: String, $resolved: Boolean!) {
  paymentExceptions(after: $after, resolved: $resolved) {
    totalCount pageInfo { ...Paging }
    nodes { id kind number reason createdAt resolvedAt resolution payment { order { id number } } refund { order { id number } } }
  }
}`),up=T(`mutation ExceptionResolve($id: ID!, $resolution: String!) {
  paymentExceptionResolve(id: $id, resolution: $resolution) { userErrors { ...Refusal } }
}`),dp={WRONG_AMOUNT:x(`Wrong amount`,`金额不符`),UNKNOWN_TRADE:x(`Unknown trade`,`未知交易`),UNCONFIRMED:x(`Unconfirmed`,`未确认`),OUTSIDE_REFUND:x(`Refunded outside the shop`,`店外退款`),REFUND_DELAYED:x(`Refund delayed`,`退款延迟`),REFUND_REJECTED:x(`Refund rejected`,`退款被拒`)};T(`fragment CouponRow on Coupon {
  id title kind status revision percentOff quantity claimed validDays claimFrom claimUntil usableOn pointsPrice
  amount { amount } maxDiscount { amount } minSpend { amount } category { ...CategoryPath }
}`);var fp=T(`mutation CouponCreate($input: CouponCreateInput!) { couponCreate(input: $input) { userErrors { ...Refusal } } }`),pp=T(`mutation CouponUpdate($id: ID!, $input: CouponCreateInput!) { couponUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),mp={CASH:[x(`Money off, to claim`,`现金券（自行领取）`)],DISCOUNT:[x(`Percent off, for new users`,`折扣券（新用户）`)],BONUS:[x(`Top-up bonus, for referrers`,`充值赠送券（邀请人）`)]},hp={ANY:[x(`Orders and top-ups`,`订单和充值`)],ORDERS:[x(`Orders`,`仅订单`)],TOP_UPS:[x(`Top-ups`,`仅充值`)]},$={kind:x(`Kind`,`类型`),cap:x(`At most`,`最多优惠`),minSpend:x(`Least spend`,`使用门槛`),quantity:x(`How many`,`发放总量`),validDays:x(`Days that it lasts`,`有效天数`),from:x(`Handed out from`,`发放开始`),until:x(`Handed out until`,`发放结束`),category:x(`Only this category`,`限定分类`),usableOn:x(`Spent on`,`适用范围`),pointsPrice:x(`Price in points`,`兑换所需积分`)};function gp({coupon:e}){return e.amount?D.jsx(B,{of:e.amount}):`${Number(e.percentOff)}%`}function _p({coupon:e}){return D.jsx(oa,{of:[[$.kind,mp[e.kind][0]],[x(`Gives`,`面额`),D.jsx(gp,{coupon:e})],[$.cap,e.maxDiscount&&D.jsx(B,{of:e.maxDiscount})],[$.minSpend,D.jsx(B,{of:e.minSpend})],[$.quantity,e.quantity||x(`Unlimited`,`不限`)],[$.validDays,e.validDays],[$.from,e.claimFrom&&D.jsx(V,{at:e.claimFrom})],[$.until,e.claimUntil&&D.jsx(V,{at:e.claimUntil})],[$.category,ca(e.category)],[$.usableOn,hp[e.usableOn][0]],[$.pointsPrice,e.pointsPrice]]})}function em({amount:e,maxDiscount:t,minSpend:n,category:r,validDays:i,...a}){return{...a,amount:e?.amount,maxDiscount:t?.amount,minSpend:n.amount,categoryId:r?.id,validDays:i??30}}function tm({coupon:e}){return D.jsx(M,{label:e?x(`Edit`,`编辑`):x(`New coupon`,`新建优惠券`),action:x(`Hand in for review`,`提交审核`),button:e?void 0:A,initial:e?em(e):{kind:`CASH`,minSpend:`0`,quantity:0,validDays:30,usableOn:`ANY`},submit:t=>e?S(pp,{id:e.id,input:t}):S(fp,{input:t}),children:({kind:e})=>D.jsxs(D.Fragment,{children:[D.jsx(G,{name:`title`,label:x(`Title`,`名称`),required:!0}),D.jsx(X.Item,{name:`kind`,label:$.kind,children:D.jsx(_,{options:na(mp)})}),D.jsxs(`div`,{className:`fields`,children:[e!==`DISCOUNT`&&D.jsx(q,{name:`amount`,label:x(`Amount`,`面额`),required:!0}),e===`DISCOUNT`&&D.jsx(q,{name:`percentOff`,label:x(`Percent off`,`优惠比例`),unit:`%`,required:!0}),e===`DISCOUNT`&&D.jsx(q,{name:`maxDiscount`,label:$.cap,extra:x(`100.00 unless given.`,`默认为 100.00。`)}),D.jsx(q,{name:`minSpend`,label:$.minSpend,required:!0}),D.jsx(K,{name:`quantity`,label:$.quantity,extra:x(`0 for unlimited.`,`0 表示不限。`),required:!0}),D.jsx(K,{name:`validDays`,label:$.validDays,required:!0}),D.jsx(da,{name:`claimFrom`,label:$.from}),D.jsx(da,{name:`claimUntil`,label:$.until}),e!==`BONUS`&&D.jsx(X.Item,{name:`categoryId`,label:$.category,children:D.jsx(co,{})}),e!==`BONUS`&&D.jsx(X.Item,{name:`usableOn`,label:$.usableOn,children:D.jsx(_,{options:na(hp)})}),e===`CASH`&&D.jsx(K,{name:`pointsPrice`,label:$.pointsPrice,extra:x(`Empty to give it away.`,`留空表示免费领取。`)})]})]})})}var nm=T(`query Coupons($after: String, $status: CouponStatus, $kind: CouponKind) {
  allCoupons(after: $after, status: $status, kind: $kind) { totalCount pageInfo { ...Paging } nodes { ...CouponRow } }
}`),rm=T(`mutation CouponReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {
  couponReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }
}`),im=T(`mutation CouponWithdraw($id: ID!, $note: String) { couponWithdraw(id: $id, note: $note) { userErrors { ...Refusal } } }`),am=T(`mutation CouponGrant($id: ID!, $userIds: [ID!]!) { couponGrant(id: $id, userIds: $userIds) { userErrors { ...Refusal } } }`),om={PENDING_REVIEW:[x(`To review`,`待审核`),`orange`],APPROVED:[x(`Approved`,`已通过`),`green`],REJECTED:[x(`Rejected`,`已驳回`),`red`],WITHDRAWN:[x(`Withdrawn`,`已停发`)]};function sm({coupon:e}){let{id:t,title:n,status:r,revision:i}=e,{isAdmin:a}=R(),o=D.jsx(G,{name:`note`,label:x(`Note for the log`,`备注`)});return D.jsxs(`div`,{className:`row end`,children:[r===`PENDING_REVIEW`&&a&&D.jsxs(M,{label:x(`Review`,`审核`),title:n,action:x(`Confirm`,`确认`),button:{type:`primary`},submit:e=>S(rm,{id:t,revision:i,...e}),children:[D.jsx(X.Item,{children:D.jsx(_p,{coupon:e})}),D.jsx(X.Item,{name:`approve`,label:x(`Decision`,`审核结果`),rules:O,extra:x(`Approval freezes the terms.`,`通过后条款不可再修改。`),children:D.jsx(st.Group,{options:[{value:!0,label:x(`Approve`,`通过`)},{value:!1,label:x(`Reject`,`驳回`)}]})}),o]}),(r===`PENDING_REVIEW`||r===`REJECTED`)&&D.jsx(tm,{coupon:e}),r===`APPROVED`&&D.jsxs(D.Fragment,{children:[D.jsx(M,{label:x(`Give`,`发放`),title:n,action:x(`Give`,`发放`),submit:e=>S(am,{id:t,...e}),children:D.jsx(X.Item,{name:`userIds`,label:x(`Customers`,`顾客`),rules:O,children:D.jsx(oo,{multiple:!0})})}),D.jsxs(M,{label:x(`Withdraw`,`停发`),title:n,action:x(`Withdraw`,`停发`),submit:e=>S(im,{id:t,...e}),children:[D.jsx(`p`,{children:x(`It is no longer handed out. Those who hold it can still use it.`,`停止发放后，已领取的顾客仍可使用。`)}),o]})]}),D.jsx(j,{label:x(`Details`,`详情`),title:n,width:900,children:()=>D.jsxs(`div`,{className:`stack`,children:[D.jsx(_p,{coupon:e}),D.jsx(nd,{couponId:t})]})})]})}var cm=T(`query FlashSales($after: String) {
  shop { now }
  allFlashSales(after: $after) {
    totalCount pageInfo { ...Paging }
    nodes {
      id quantity remaining perUserLimit startsAt endsAt price { amount }
      variant { sku options { name value } price { amount } item { id title image { thumbnailUrl } } }
    }
  }
}`),lm=T(`mutation FlashSaleCreate($input: FlashSaleCreateInput!) { flashSaleCreate(input: $input) { userErrors { ...Refusal } } }`),um=T(`mutation FlashSaleEnd($id: ID!) { flashSaleEnd(id: $id) { userErrors { ...Refusal } } }`),dm={coming:[x(`Coming`,`未开始`),`blue`],running:[x(`Running`,`进行中`),`green`],over:[x(`Over`,`已结束`)]};function fm({startsAt:e,endsAt:t},n){return new Date(t)<=new Date(n)?`over`:new Date(e)<=new Date(n)?`running`:`coming`}var pm=T(`query Activity($after: String, $filter: ActivityFilter) {
  activityLog(after: $after, filter: $filter) {
    totalCount pageInfo { ...Paging }
    nodes { action arguments outcome ipAddress createdAt actor { ...Person } }
  }
}`),mm={SUCCEEDED:[x(`Succeeded`,`成功`),`green`],REFUSED:[x(`Refused`,`被拒绝`),`orange`],FAILED:[x(`Failed`,`失败`),`red`],UNKNOWN:[x(`Unknown`,`未知`)]},hm=T(`query DeadLetters($after: String) {
  deadLetters(after: $after) { totalCount pageInfo { ...Paging } nodes { id topic consumer payload attempts lastError createdAt } }
}`),gm=T(`mutation DeadLetterRetry($id: ID!) { deadLetterRetry(id: $id) { userErrors { ...Refusal } } }`),_m=T(`mutation DeadLetterRetryAll { deadLetterRetryAll { userErrors { ...Refusal } } }`),eh=T(`mutation DeadLetterDiscard($id: ID!) { deadLetterDiscard(id: $id) { userErrors { ...Refusal } } }`),th=T(`query JobDays($job: String) { jobDays(job: $job) { date succeeded failed skipped } }`),nh=T(`query JobRuns($after: String, $job: String, $status: JobRunStatus, $includeIdle: Boolean!) {
  jobRuns(after: $after, job: $job, status: $status, includeIdle: $includeIdle) {
    totalCount pageInfo { ...Paging }
    nodes { id jobName trigger status scheduledAt durationMs handled error shares { node } }
  }
}`),rh={RUNNING:[x(`Running`,`运行中`),`blue`],SUCCEEDED:[x(`Succeeded`,`成功`),`green`],FAILED:[x(`Failed`,`失败`),`red`],SKIPPED:[x(`Skipped`,`已跳过`)]},ih={SCHEDULE:x(`Schedule`,`按计划`),CATCH_UP:x(`Catching up`,`补跑`),MANUAL:x(`An admin`,`手动`),PARENT:x(`Another job`,`前置任务`)};function ah({names:e}){let[t,n]=Q(`job`,x(`Job`,`任务`),Object.fromEntries(e.map(e=>[e,[e]]))),[r,i]=Q(`status`,x(`Status`,`状态`),rh),[o,s]=E.useState(!1);return D.jsxs(`div`,{className:`stack`,children:[D.jsxs(`div`,{className:`row`,children:[n,i,D.jsx(rt,{checked:o,onChange:({target:e})=>s(e.checked),children:x(`List runs with nothing to do`,`显示空跑记录`)})]}),D.jsx(u,{read:C(th,{job:t},{placeholderData:a}),children:({jobDays:e})=>D.jsx(gd,{title:x(`Runs by day`,`每日运行次数`),days:e??[],series:[{name:rh.SUCCEEDED[0],color:`#17695b`,value:e=>e.succeeded},{name:rh.SKIPPED[0],color:`#b8bdbb`,value:e=>e.skipped},{name:rh.FAILED[0],color:`#b5342a`,value:e=>e.failed}]})}),D.jsx(m,{operation:nh,variables:{job:t,status:r,includeIdle:o||r===`SKIPPED`},refreshMs:5e3,list:e=>e.jobRuns,empty:o||r?x(`No runs here.`,`没有运行记录。`):x(`No run has had anything to do.`,`还没有处理过任何内容的运行记录。`),columns:[[x(`Job`,`任务`),({jobName:e,error:t})=>D.jsxs(D.Fragment,{children:[e,D.jsx(`div`,{className:`warn prose`,children:t})]})],[x(`Due`,`计划时间`),({scheduledAt:e})=>D.jsx(V,{at:e,seconds:!0})],[x(`Started by`,`触发方式`),({trigger:e})=>ih[e]],[x(`Status`,`状态`),e=>D.jsx(z,{of:e.status,words:rh})],[x(`Nodes`,`节点`),({shares:e})=>e.map(({node:e})=>e).join(`, `)],[x(`Handled`,`处理数`),({handled:e})=>e,`right`],[x(`Took`,`耗时`),({durationMs:e})=>e!==null&&`${e} ms`,`right`]]})]})}T(`fragment JobRow on Job { name description schedule defaultSchedule paused nextRunAt runs(first: 1) { nodes { status } } }`);var oh=T(`query Jobs { jobs { ...JobRow } clusterNodes { name roles startedAt seenAt } }`),sh=T(`query SchedulePreview($schedule: String!) { schedulePreview(schedule: $schedule) }`),ch=T(`mutation JobRun($name: String!) { jobRun(name: $name) { userErrors { ...Refusal } } }`),lh=T(`mutation JobUpdate($name: String!, $input: JobUpdateInput!) { jobUpdate(name: $name, input: $input) { userErrors { ...Refusal } } }`);function uh({jobs:e}){return D.jsx(h,{rows:e,empty:x(`No jobs.`,`没有任务。`),columns:[[x(`Job`,`任务`),({name:e,description:t})=>D.jsxs(`div`,{style:{maxWidth:400},children:[D.jsx(o,{to:`/jobs?tab=history&job=${e}`,children:e}),D.jsx(`div`,{className:`quiet`,children:t})]})],[x(`Schedule`,`计划`),({schedule:e})=>D.jsx(`code`,{children:e})],[x(`Next run`,`下次运行`),({paused:e,nextRunAt:t})=>e?D.jsx(W,{color:`orange`,children:x(`Paused`,`已暂停`)}):D.jsx(V,{at:t,seconds:!0})],[x(`Last run`,`上次运行`),({runs:{nodes:[e]}})=>e&&D.jsx(z,{of:e.status,words:rh})],[x(`Actions`,`操作`),e=>D.jsx(dh,{job:e}),`right`]]})}function dh({job:{name:e,schedule:t,defaultSchedule:n,paused:r}}){let i=t=>S(lh,{name:e,input:t}),a=x(`Cron, @every 15s, @delay 15s or @after other-job. Empty restores ${n}.`,`Cron 表达式、@every 15s、@delay 15s 或 @after 其他任务。留空恢复为 ${n}。`);return D.jsxs(`div`,{className:`row end`,children:[D.jsx(I,{run:()=>S(ch,{name:e}),children:x(`Run now`,`立即运行`)}),D.jsx(M,{label:x(`Schedule`,`修改计划`),title:e,initial:{schedule:t},submit:i,children:e=>D.jsxs(D.Fragment,{children:[D.jsx(G,{name:`schedule`,label:x(`Schedule`,`计划`),extra:a}),D.jsx(fh,{schedule:e.schedule||n})]})}),D.jsx(I,{run:()=>i({paused:!r}),children:r?x(`Resume`,`恢复`):x(`Pause`,`暂停`)})]})}function fh({schedule:e}){let{data:t,error:n}=C(sh,{schedule:e},{placeholderData:a,gcTime:0}),r=t?.schedulePreview?.map(e=>D.jsx(`div`,{children:D.jsx(V,{at:e,seconds:!0})},e));return D.jsx(`div`,{style:{minHeight:182,marginBottom:16},children:D.jsx(v,{type:n?`warning`:`info`,title:n?.message??x(`It would next run at`,`接下来的运行时间`),description:!n&&r})})}function ph({nodes:e}){return D.jsx(h,{rows:e,empty:x(`No node has reported.`,`没有在线节点。`),columns:[[x(`Node`,`节点`),({name:e})=>e],[x(`Roles`,`角色`),({roles:e})=>e.join(`, `)],[x(`Started`,`启动时间`),({startedAt:e})=>D.jsx(V,{at:e,seconds:!0})],[x(`Last seen`,`最近心跳`),({seenAt:e})=>D.jsx(V,{at:e,seconds:!0})]]})}function mh(){let{modal:e}=mt.useApp();return t=>{t&&e.success({title:x(`Copy the secret now. It is shown only once.`,`请立即复制密钥，它只显示这一次。`),content:D.jsx(he.Text,{code:!0,copyable:!0,children:t}),keyboard:!1,width:560})}}T(`fragment PartnerRow on SsoClient {
  id clientId name confidential trusted disabled redirectUris postLogoutRedirectUris backchannelLogoutUri scopes exchangeAudiences
}`);var hh=T(`query Partners($after: String) { ssoClients(after: $after) { totalCount pageInfo { ...Paging } nodes { ...PartnerRow } } }`),gh=T(`mutation PartnerCreate($input: SsoClientCreateInput!) { ssoClientCreate(input: $input) { clientSecret userErrors { ...Refusal } } }`),_h=T(`mutation PartnerUpdate($id: ID!, $input: SsoClientUpdateInput!) { ssoClientUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),eg=T(`mutation PartnerRotate($id: ID!, $overlapHours: Int!) {
  ssoClientSecretRotate(id: $id, overlapHours: $overlapHours) { clientSecret userErrors { ...Refusal } }
}`),tg=[`openid`,`profile`,`email`,`phone`,`shop:read`,`shop:write`,`offline_access`];function ng(e,t,n=!1){return D.jsx(X.Item,{name:e,label:t,rules:[{required:n}],children:D.jsx(_,{mode:`tags`,open:!1,suffixIcon:null,tokenSeparators:[` `,`
`],placeholder:x(`Separate them with spaces`,`多个请用空格分隔`)})})}var rg=D.jsxs(D.Fragment,{children:[D.jsx(G,{name:`name`,label:x(`Name that customers see`,`名称（顾客可见）`),required:!0}),ng(`redirectUris`,x(`Redirect URIs`,`回调地址`),!0),D.jsx(X.Item,{name:`scopes`,label:x(`Scopes`,`权限范围`),children:D.jsx(rt.Group,{options:tg})}),ng(`postLogoutRedirectUris`,x(`Redirect URIs after sign-out`,`退出后的回调地址`)),D.jsx(G,{name:`backchannelLogoutUri`,label:x(`Back-channel logout URI`,`后端退出通知地址`)}),ng(`exchangeAudiences`,x(`Audiences for token exchange`,`令牌交换的受众`)),D.jsx(J,{name:`trusted`,label:x(`Our own site: ask for no consent`,`自有站点：无需用户授权`)})]});function ig({partner:e}){let{id:t,name:n,disabled:r}=e,i=mh(),a=e=>S(_h,{id:t,input:e}),o=x(`Disable ${n}? Its tokens end for good.`,`停用“${n}”？其令牌将永久失效。`);return D.jsxs(`div`,{className:`row end`,children:[D.jsx(M,{label:x(`Edit`,`编辑`),title:n,initial:e,submit:a,children:rg}),e.confidential&&D.jsx(M,{label:x(`New secret`,`重置密钥`),action:x(`Make a new secret`,`生成新密钥`),initial:{overlapHours:24},submit:e=>S(eg,{id:t,...e}),onDone:e=>i(e.ssoClientSecretRotate?.clientSecret),children:D.jsx(K,{name:`overlapHours`,label:x(`Hours for which the old secret still works`,`旧密钥继续有效的小时数`),required:!0})}),D.jsx(I,{danger:!r,confirm:r?void 0:o,run:()=>a({disabled:!r}),children:r?x(`Enable`,`启用`):x(`Disable`,`停用`)})]})}var ag=T(`query Settings {
  shop { showStock shippingFee { amount } freeShippingFrom { amount } }
  pointRules { checkIn referral completedOrder perUnitSpent streakBonuses { day points } }
}`),og=T(`mutation ShopUpdate($input: ShopUpdateInput!) { shopUpdate(input: $input) { userErrors { ...Refusal } } }`),sg=T(`mutation PointRulesUpdate($input: PointRulesUpdateInput!) { pointRulesUpdate(input: $input) { userErrors { ...Refusal } } }`);T(`fragment WebhookRow on Webhook { id url description events paused }`);var cg=T(`query Webhooks { webhooks { ...WebhookRow deliveries(first: 1, status: FAILED) { totalCount } } }`),lg=T(`mutation WebhookCreate($input: WebhookCreateInput!) { webhookCreate(input: $input) { secret userErrors { ...Refusal } } }`),ug=T(`mutation WebhookUpdate($id: ID!, $input: WebhookUpdateInput!) { webhookUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`),dg=T(`mutation WebhookRotate($id: ID!) { webhookSecretRotate(id: $id) { secret userErrors { ...Refusal } } }`),fg=T(`mutation WebhookDelete($id: ID!) { webhookDelete(id: $id) { userErrors { ...Refusal } } }`),pg=[`ORDER_PLACED`,`ORDER_PAID`,`ORDER_SHIPPED`,`ORDER_COMPLETED`,`ORDER_CLOSED`,`ORDER_REFUNDED`,`PAYMENT_SUCCEEDED`,`PAYMENT_CLOSED`,`PAYMENT_REFUNDED`,`REFUND_REQUESTED`,`REFUND_DECLINED`,`REFUND_SUCCEEDED`,`REFUND_FAILED`,`REFUND_CANCELLED`,`CUSTOMER_REGISTERED`,`STOCK_ADJUSTED`],mg=e=>e.toLowerCase().replace(`_`,`.`),hg={true:[x(`Paused`,`已暂停`),`orange`],false:[x(`Active`,`已启用`),`green`]},gg=D.jsxs(D.Fragment,{children:[D.jsx(G,{name:`url`,label:x(`Address`,`接收地址`),required:!0}),D.jsx(G,{name:`description`,label:x(`Note`,`备注`)}),D.jsx(X.Item,{name:`events`,label:x(`Events`,`事件`),rules:O,children:D.jsx(rt.Group,{style:{display:`grid`,gridTemplateColumns:`repeat(auto-fill, minmax(160px, 1fr))`},options:pg.map(e=>({value:e,label:mg(e)}))})})]});function _g({webhook:e}){let{id:t,paused:n}=e,r=mh(),i=e=>S(ug,{id:t,input:e});return D.jsxs(`div`,{className:`row end`,children:[D.jsx(M,{label:x(`Edit`,`编辑`),initial:e,submit:i,children:gg}),D.jsx(I,{run:()=>i({paused:!n}),children:n?x(`Resume`,`恢复`):x(`Pause`,`暂停`)}),D.jsx(I,{confirm:x(`Make a new secret? The old one also signs for 24 hours.`,`生成新密钥？旧密钥在 24 小时内仍会用于签名。`),run:()=>S(dg,{id:t}),onDone:e=>r(e.webhookSecretRotate?.secret),children:x(`New secret`,`重置密钥`)}),D.jsx(I,{danger:!0,confirm:x(`Delete it? What it has not sent is never sent.`,`确认删除？未发送的消息将不再发送。`),run:()=>S(fg,{id:t}),children:x(`Delete`,`删除`)})]})}var e_=T(`query WebhookAddress($id: ID!) { node(id: $id) { __typename ... on Webhook { url } } }`),t_=T(`query WebhookLog($id: ID!, $after: String, $status: WebhookDeliveryStatus) {
  node(id: $id) {
    __typename
    ... on Webhook {
      deliveries(after: $after, status: $status) {
        totalCount pageInfo { ...Paging }
        nodes { id messageId event body status nextAttemptAt createdAt attempts { at durationMs statusCode detail } }
      }
    }
  }
}`),n_=T(`mutation WebhookPing($id: ID!) { webhookPing(id: $id) { userErrors { ...Refusal } } }`),r_=T(`mutation WebhookReplayFailed($id: ID!) { webhookReplayFailed(id: $id) { userErrors { ...Refusal } } }`),i_=T(`mutation DeliveryReplay($id: ID!) { webhookDeliveryReplay(id: $id) { userErrors { ...Refusal } } }`),a_={PENDING:[x(`Being sent`,`发送中`),`blue`],DELIVERED:[x(`Delivered`,`已送达`),`green`],FAILED:[x(`Failed`,`失败`),`red`]},o_=[[x(`When`,`时间`),({at:e})=>D.jsx(V,{at:e,seconds:!0})],[x(`Answer`,`响应`),({statusCode:e,detail:t})=>D.jsxs(`code`,{children:[e,` `,t]})],[x(`Took`,`耗时`),({durationMs:e})=>`${e} ms`,`right`]],s_=[{title:x(`Sales`,`销售`),screens:[{path:`/`,title:x(`Dashboard`,`概览`),Icon:rr,Screen:function(){let[e,t]=E.useState(30),n=C(tf,{days:e},{placeholderData:a}),r=[7,30,90].map(e=>({value:e,label:x(`${e} days`,`${e} 天`)}));return D.jsxs(N,{title:x(`Dashboard`,`概览`),actions:D.jsx(tt,{"aria-label":x(`Period`,`时间范围`),options:r,value:e,onChange:t}),children:[D.jsx(ef,{}),D.jsx(u,{read:n,children:({salesDays:e,bestSellers:t,lowStock:n})=>D.jsxs(`div`,{className:`halves`,children:[D.jsx(nf,{days:e??[]}),D.jsx(rf,{sellers:t??[]}),D.jsx(af,{variants:n??[]})]})})]})}},{path:`/orders`,title:x(`Orders`,`订单`),Icon:lt,Screen:function(){let[e,t]=ls(`number`,x(`Order number`,`订单号`)),[n,r]=Q(`status`,x(`Status`,`状态`),lu),[i,a]=us();return D.jsxs(N,{title:x(`Orders`,`订单`),children:[D.jsxs(`div`,{className:`row`,children:[t,r,a]}),D.jsx(y,{size:`small`,children:D.jsx(_u,{filter:{number:e,status:n,...i}})})]})},below:{"/:id":function(){let{id:e=``}=F();return D.jsx(u,{read:C(ip,{id:e},{refetchInterval:1e4}),children:({order:e})=>e?D.jsx(N,{title:x(`Order ${e.number}`,`订单 ${e.number}`),back:`/orders`,status:D.jsx(z,{of:e.status,words:lu}),actions:D.jsx(pf,{order:e}),children:D.jsxs(`div`,{className:`split`,children:[D.jsxs(`div`,{className:`stack`,children:[D.jsx(ap,{order:e}),D.jsx(op,{order:e}),e.refunds.length>0&&D.jsx(y,{size:`small`,title:x(`Refunds`,`退款`),children:D.jsx(h,{rows:e.refunds,columns:tp,empty:``})})]}),D.jsxs(`div`,{className:`stack`,children:[D.jsx(sp,{order:e}),D.jsx(cp,{order:e})]})]})}):D.jsx(P,{})})}}},{path:`/refunds`,title:x(`Refunds`,`退款`),Icon:hn,Screen:function(){let[e,t]=Q(`status`,x(`Status`,`状态`),pu);return D.jsxs(N,{title:x(`Refunds`,`退款`),children:[D.jsx(`div`,{className:`row`,children:t}),D.jsx(y,{size:`small`,children:D.jsx(m,{operation:hf,variables:{status:e},list:e=>e.refunds,empty:x(`No refunds here.`,`没有退款。`),columns:np})})]})}},{path:`/payment-exceptions`,title:x(`Payment exceptions`,`支付异常`),Icon:oe,Screen:function(){let[e,t]=Q(`show`,x(`Open`,`未处理`),{open:[x(`Open`,`未处理`)],resolved:[x(`Resolved`,`已处理`)]});return D.jsxs(N,{title:x(`Payment exceptions`,`支付异常`),children:[D.jsx(`div`,{className:`row`,children:t}),D.jsx(y,{size:`small`,children:D.jsx(m,{operation:lp,variables:{resolved:e===`resolved`},list:e=>e.paymentExceptions,empty:x(`None. Money that the shop cannot settle by itself is listed here.`,`没有异常。系统无法自动处理的款项会列在这里。`),columns:[[x(`Kind`,`类型`),({kind:e,number:t})=>D.jsxs(D.Fragment,{children:[dp[e],D.jsx(`div`,{className:`quiet`,children:t})]})],[x(`Details`,`详情`),({reason:e})=>e],[x(`Order`,`订单`),({payment:e,refund:t})=>D.jsx(gu,{order:e?.order??t?.order})],[x(`Noticed`,`发现时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Resolution`,`处理结果`),({id:e,resolvedAt:t,resolution:n})=>t?n??x(`It cleared up by itself.`,`已自行恢复。`):D.jsx(M,{label:x(`Resolve`,`处理`),submit:t=>S(up,{id:e,...t}),children:D.jsx(G,{name:`resolution`,label:x(`What was done`,`处理说明`),extra:x(`This moves no money.`,`此操作不会产生资金变动。`),rows:3,required:!0})})]]})})]})}},{path:`/customers`,title:x(`Customers`,`顾客`),Icon:mn,Screen:function(){let[e,t]=ls(`search`,x(`Name, email or phone`,`用户名、邮箱或手机号`)),[n,r]=Q(`role`,x(`Role`,`角色`),id);return D.jsxs(N,{title:x(`Customers`,`顾客`),children:[D.jsxs(`div`,{className:`row`,children:[t,r]}),D.jsx(y,{size:`small`,children:D.jsx(m,{operation:rd,variables:{search:e,role:n},list:e=>e.users,empty:x(`No account matches.`,`没有符合条件的账号。`),columns:[[x(`Username`,`用户名`),e=>D.jsx(aa,{user:e})],[x(`Contact`,`联系方式`),({email:e,phone:t})=>e??t],[x(`Role`,`角色`),e=>D.jsx(ad,{user:e})],[x(`Registered`,`注册时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Points`,`积分`),({points:e})=>e,`right`],[x(`Wallet`,`钱包`),({walletBalance:e})=>D.jsx(B,{of:e}),`right`]]})})]})},below:{"/:id":function(){let{id:e=``}=F();return D.jsx(u,{read:C(dd,{id:e}),children:({user:t})=>t?D.jsxs(N,{title:t.username,back:`/customers`,status:D.jsx(ad,{user:t}),actions:D.jsx(md,{user:t}),children:[D.jsxs(`div`,{className:`halves`,children:[D.jsx(y,{size:`small`,children:D.jsx(oa,{of:[[x(`Email`,`邮箱`),t.email],[x(`Phone`,`手机号`),t.phone],[x(`Referral code`,`邀请码`),t.referralCode],[x(`Registered`,`注册时间`),D.jsx(V,{at:t.createdAt})]]})}),D.jsxs(`div`,{className:`tiles`,children:[D.jsx(U,{label:x(`Wallet`,`钱包`),children:D.jsx(B,{of:t.walletBalance})}),D.jsx(U,{label:x(`Points`,`积分`),children:t.points})]})]}),D.jsx(y,{size:`small`,children:D.jsx(g,{items:[{key:`orders`,label:x(`Orders`,`订单`),children:D.jsx(_u,{filter:{customerId:e}})},{key:`wallet`,label:x(`Wallet`,`钱包`),children:D.jsx(ld,{id:e})},{key:`points`,label:x(`Points`,`积分`),children:D.jsx(ud,{id:e})},{key:`coupons`,label:x(`Coupons`,`优惠券`),children:D.jsx(nd,{customerId:e})}]})})]}):D.jsx(P,{})})}}}]},{title:x(`Catalogue`,`商品`),screens:[{path:`/items`,title:x(`Items`,`商品`),Icon:rn,Screen:function(){let e=se(),[t,n]=ls(`search`,x(`Title or SKU`,`名称或编码`)),[r,i]=Z(`category`),[a,s]=Q(`listed`,x(`Status`,`状态`),nc),[c,l]=Q(`inStock`,x(`Stock`,`库存`),rc);return D.jsxs(N,{title:x(`Items`,`商品`),actions:D.jsx(b,{type:`primary`,onClick:()=>void e(`/items/new`),children:x(`New item`,`新建商品`)}),children:[D.jsxs(`div`,{className:`row`,children:[n,D.jsx(co,{className:`filter`,placeholder:x(`Category`,`分类`),value:r,onChange:i}),s,l]}),D.jsx(y,{size:`small`,children:D.jsx(m,{operation:tc,variables:{search:t,categoryId:r,listed:a&&a===`true`,inStock:c&&c===`true`},list:e=>e.allItems,empty:x(`No items here. Create one, or import a file.`,`没有商品。可以新建，或导入文件。`),columns:[[x(`Item`,`商品`),({id:e,title:t,image:n,allVariants:r})=>D.jsxs(H,{url:n?.thumbnailUrl,children:[D.jsx(o,{to:`/items/${e}`,children:t}),D.jsx(`div`,{className:`quiet`,children:r?.length===1?r[0]?.sku:x(`${r?.length} variants`,`${r?.length} 个规格`)})]})],[x(`Category`,`分类`),e=>ca(e.category)],[x(`Status`,`状态`),e=>D.jsx(z,{of:`${e.listed}`,words:nc})],[x(`Lowest price`,`起售价`),e=>D.jsx(B,{of:e.price}),`right`],[x(`Available`,`可售`),e=>ic(e.allVariants?.map(({stock:e})=>e)??[]),`right`]]})})]})},below:{"/new":function(){let e=se(),t={sku:``,price:``,onSale:!0};return D.jsx(N,{title:x(`New item`,`新建商品`),back:`/items`,children:D.jsx(y,{children:D.jsxs(k,{action:x(`Create`,`创建`),initial:{onSale:!0,variants:[t]},submit:e=>S(_c,{input:e}),onDone:({itemCreate:t})=>void e(`/items/${t?.item?.id}`,{replace:!0}),children:[nl,D.jsx(pa,{name:`variants`,add:x(`Add a variant`,`添加规格`),blank:t,children:e=>D.jsx(pc,{at:[e],withStock:!0})})]})})})},"/:id":function(){let{id:e=``}=F(),t=se(),n=D.jsx(I,{danger:!0,size:`middle`,confirm:x(`Delete this item?`,`删除该商品？`),run:()=>S(tl,{id:e}),onDone:()=>void t(`/items`),children:x(`Delete`,`删除`)});return D.jsx(u,{read:C(gc,{id:e},{gcTime:0}),children:({item:t})=>t?D.jsxs(N,{title:t.title,back:`/items`,status:D.jsx(z,{of:`${t.listed}`,words:nc}),actions:n,children:[D.jsx(mc,{itemId:e,variants:t.allVariants??[]}),D.jsx(y,{size:`small`,title:x(`Details`,`基本信息`),children:D.jsx(k,{initial:{...t,imageUrls:t.images.map(({url:e})=>e),categoryId:t.category?.id},submit:t=>S(el,{id:e,input:t}),children:nl})})]}):D.jsx(P,{})})}}},{path:`/categories`,title:x(`Categories`,`分类`),Icon:r,Screen:function(){let{read:e,branches:t}=ha(),[n,r]=E.useState(``),i=t.filter(({path:e})=>e.join(` `).toLowerCase().includes(n.toLowerCase())),a=D.jsxs(M,{label:x(`New category`,`新建分类`),button:A,submit:e=>S(lo,{input:e}),children:[ho,go]});return D.jsxs(N,{title:x(`Categories`,`分类`),actions:a,children:[D.jsx(`div`,{className:`row`,children:D.jsx(Y,{className:`filter`,allowClear:!0,"aria-label":x(`Find`,`查找`),placeholder:x(`Find`,`查找`),onChange:e=>r(e.target.value)})}),D.jsx(y,{size:`small`,children:D.jsx(u,{read:e,children:()=>D.jsxs(D.Fragment,{children:[i.length===0&&D.jsx(pt,{image:pt.PRESENTED_IMAGE_SIMPLE,description:x(`No categories.`,`没有分类。`)}),i.slice(0,200).map(e=>D.jsx(_o,{branch:e,withPath:n!==``},e.id)),i.length>200&&D.jsx(`p`,{className:`quiet`,children:x(`${i.length-200} more. Use Find to reach them.`,`另有 ${i.length-200} 个，请使用查找。`)})]})})})]})}},{path:`/imports`,title:x(`Import and export`,`导入与导出`),Icon:gn,Screen:function(){let e=se(),[t,n]=E.useState();return D.jsxs(N,{title:x(`Import and export`,`导入与导出`),children:[D.jsxs(`div`,{className:`halves`,children:[D.jsx(y,{size:`small`,title:x(`Import`,`导入`),children:D.jsxs(k,{silent:!0,action:x(`Preview`,`预览`),initial:{encoding:``,skipBadRows:!1},submit:e=>hs(e,!0),onDone:n,children:[D.jsx(X.Item,{name:`file`,label:x(`File`,`文件`),rules:O,extra:x(`CSV or XLSX, from this shop, Shopify or WooCommerce. Nothing changes until you confirm the preview.`,`支持本店、Shopify 或 WooCommerce 的 CSV、XLSX 文件。确认预览之前不会有任何改动。`),children:D.jsx(gs,{onChange:()=>n(void 0)})}),D.jsx(X.Item,{name:`encoding`,label:x(`Encoding of a CSV file`,`CSV 文件编码`),children:D.jsx(_,{options:ms})}),D.jsx(J,{name:`skipBadRows`,label:x(`Leave out rows with errors, and import the rest`,`跳过有错误的行，导入其余内容`)})]})}),D.jsx(ds,{})]}),t&&D.jsx(ns,{id:t.id,children:D.jsx(I,{type:`primary`,size:`middle`,silent:!0,run:()=>hs(t.choice,!1),onDone:({id:t})=>void e(`/imports/${t}`),children:x(`Import this file`,`确认导入`)})}),D.jsx(y,{size:`small`,title:x(`Earlier files`,`导入记录`),children:D.jsx(m,{operation:ps,variables:{},refreshMs:5e3,list:e=>e.catalogImports,empty:x(`No file has been uploaded yet.`,`还没有上传过文件。`),columns:[[x(`File`,`文件`),({id:e,fileName:t})=>D.jsx(o,{to:`/imports/${e}`,children:t})],[x(`Kind`,`类型`),({dryRun:e})=>e?x(`Preview`,`预览`):x(`Import`,`导入`)],[x(`Status`,`状态`),({status:e})=>D.jsx(z,{of:e,words:ts})],[x(`By`,`操作人`),({uploadedBy:e})=>e?.username],[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Entries`,`条目`),({total:e})=>e,`right`]]})})]})},below:{"/:id":function(){return D.jsx(N,{title:x(`Import`,`导入`),back:`/imports`,children:D.jsx(ns,{id:F().id??``})})}}}]},{title:x(`Marketing`,`营销`),screens:[{path:`/coupons`,title:x(`Coupons`,`优惠券`),Icon:_e,Screen:function(){let[e,t]=Q(`status`,x(`Status`,`状态`),om),[n,r]=Q(`kind`,x(`Kind`,`类型`),mp),i=D.jsxs(`div`,{className:`stack`,children:[D.jsxs(`div`,{className:`row`,children:[t,r]}),D.jsx(m,{operation:nm,variables:{status:e,kind:n},list:e=>e.allCoupons,empty:x(`No coupons here.`,`没有优惠券。`),columns:[[x(`Coupon`,`优惠券`),({title:e,kind:t})=>D.jsxs(D.Fragment,{children:[e,D.jsx(`div`,{className:`quiet`,children:mp[t][0]})]})],[x(`Status`,`状态`),({status:e})=>D.jsx(z,{of:e,words:om})],[x(`Gives`,`面额`),e=>D.jsx(gp,{coupon:e}),`right`],[x(`Least spend`,`使用门槛`),({minSpend:e})=>D.jsx(B,{of:e}),`right`],[x(`Handed out`,`已发放`),({claimed:e,quantity:t})=>t?`${e} / ${t}`:e,`right`],[x(`Actions`,`操作`),e=>D.jsx(sm,{coupon:e}),`right`]]})]});return D.jsx(N,{title:x(`Coupons`,`优惠券`),actions:D.jsx(tm,{}),children:D.jsx(y,{size:`small`,children:D.jsx(g,{items:[{key:`coupons`,label:x(`Coupons`,`优惠券`),children:i},{key:`log`,label:x(`Log`,`日志`),children:D.jsx(nd,{})}]})})})}},{path:`/flash-sales`,title:x(`Flash sales`,`秒杀`),Icon:sn,Screen:function(){let e=D.jsxs(M,{label:x(`New flash sale`,`新建秒杀`),action:x(`Create`,`创建`),button:A,initial:{perUserLimit:1},submit:e=>S(lm,{input:e}),children:[D.jsx(X.Item,{name:`variantId`,label:x(`Variant`,`商品规格`),rules:O,children:D.jsx(so,{})}),D.jsxs(`div`,{className:`fields`,children:[D.jsx(da,{name:`startsAt`,label:x(`Starts`,`开始时间`),required:!0}),D.jsx(da,{name:`endsAt`,label:x(`Ends`,`结束时间`),required:!0}),D.jsx(K,{name:`quantity`,label:x(`Units`,`数量`),required:!0}),D.jsx(K,{name:`perUserLimit`,label:x(`Most for one buyer`,`每人限购`),required:!0}),D.jsx(q,{name:`price`,label:x(`Sale price`,`秒杀价`),required:!0})]})]});return D.jsx(N,{title:x(`Flash sales`,`秒杀`),actions:e,children:D.jsx(y,{size:`small`,children:D.jsx(m,{operation:cm,variables:{},refreshMs:1e4,list:({shop:e,allFlashSales:t})=>t&&{...t,nodes:t.nodes.map(t=>({...t,phase:fm(t,e.now)}))},empty:x(`No flash sales yet.`,`还没有秒杀活动。`),columns:[[x(`Variant`,`商品规格`),({variant:{item:e,options:t,sku:n}})=>D.jsxs(H,{url:e.image?.thumbnailUrl,children:[D.jsx(o,{to:`/items/${e.id}`,children:e.title}),D.jsx(`div`,{className:`quiet`,children:p(t)||n})]})],[x(`Status`,`状态`),({phase:e})=>D.jsx(z,{of:e,words:dm})],[x(`Starts`,`开始时间`),({startsAt:e})=>D.jsx(V,{at:e})],[x(`Ends`,`结束时间`),({endsAt:e})=>D.jsx(V,{at:e})],[x(`Sale price`,`秒杀价`),({price:e,variant:t})=>D.jsxs(D.Fragment,{children:[D.jsx(`s`,{className:`quiet`,children:D.jsx(B,{of:t.price})}),` `,D.jsx(B,{of:e})]}),`right`],[x(`Left`,`剩余`),({remaining:e,quantity:t})=>`${e} / ${t}`,`right`],[x(`Limit`,`限购`),({perUserLimit:e})=>e,`right`],[x(`Actions`,`操作`),({id:e,phase:t})=>t!==`over`&&D.jsx(I,{danger:!0,confirm:x(`End this sale now? Its orders stand.`,`立即结束该秒杀？已有订单不受影响。`),run:()=>S(um,{id:e}),children:x(`End`,`结束`)}),`right`]]})})})}},{path:`/articles`,title:x(`Articles`,`文章`),Icon:an,Screen:function(){let[e,t]=ls(`search`,x(`Title`,`标题`)),[n,r]=Q(`kind`,x(`Kind`,`类型`),pl),[i,a]=Q(`status`,x(`Status`,`状态`),ml),o=D.jsx(j,{label:x(`New guide`,`新建攻略`),button:A,width:760,children:e=>D.jsx(cl,{close:e})});return D.jsxs(N,{title:x(`Articles`,`文章`),actions:o,children:[D.jsxs(`div`,{className:`row`,children:[t,r,a]}),D.jsx(y,{size:`small`,children:D.jsx(m,{operation:ul,variables:{search:e,kind:n,status:i},list:e=>e.allArticles,empty:x(`No articles here.`,`没有文章。`),columns:[[x(`Article`,`文章`),({title:e,summary:t,coverUrl:n})=>D.jsxs(H,{url:n,children:[e,D.jsx(`div`,{className:`quiet`,children:t})]})],[x(`Kind`,`类型`),({kind:e,author:t})=>D.jsxs(D.Fragment,{children:[pl[e][0],D.jsx(`div`,{className:`quiet`,children:t?.username})]})],[x(`Status`,`状态`),({status:e,recommended:t})=>D.jsxs(D.Fragment,{children:[D.jsx(z,{of:e,words:ml}),` `,t&&D.jsx(W,{color:`blue`,children:x(`Featured`,`推荐`)})]})],[x(`Edited`,`更新时间`),({updatedAt:e})=>D.jsx(V,{at:e})],[x(`Views`,`浏览`),({engagement:e})=>e?.views,`right`],[x(`Actions`,`操作`),({id:e,kind:t,status:n,title:r,recommended:i})=>D.jsxs(`div`,{className:`row end`,children:[D.jsx(j,{label:t===`GUIDE`?x(`Edit`,`编辑`):x(`Review`,`审核`),button:{type:n===`PENDING_REVIEW`?`primary`:`default`},width:760,children:t=>D.jsx(sl,{id:e,close:t})}),t===`GUIDE`&&D.jsx(I,{run:()=>S(dl,{id:e,recommended:!i}),children:i?x(`Unfeature`,`取消推荐`):x(`Feature`,`推荐`)}),D.jsx(I,{danger:!0,confirm:x(`Delete ${r}?`,`删除“${r}”？`),run:()=>S(fl,{id:e}),children:x(`Delete`,`删除`)})]}),`right`]]})})]})}},{path:`/comments`,title:x(`Comments`,`评论`),Icon:nn,Screen:function(){let[e,t]=Q(`status`,x(`Status`,`状态`),cu);return D.jsxs(N,{title:x(`Comments`,`评论`),children:[D.jsx(`div`,{className:`row`,children:t}),D.jsx(y,{size:`small`,children:D.jsx(m,{operation:au,variables:{status:e},list:e=>e.allComments,empty:x(`No comments here.`,`没有评论。`),columns:[[x(`Comment`,`评论`),({body:e,rating:t})=>D.jsxs(D.Fragment,{children:[D.jsx(`div`,{className:`prose`,children:e}),t&&D.jsxs(`span`,{className:`quiet`,children:[`★ `,t,` / 5`]})]})],[x(`On`,`对象`),({subject:e})=>e?.title],[x(`Author`,`作者`),({author:e,verifiedPurchase:t})=>D.jsxs(D.Fragment,{children:[e?.username,` `,t&&D.jsx(W,{children:x(`Bought it`,`已购买`)})]})],[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Status`,`状态`),({status:e})=>e!==`DELETED`&&D.jsx(z,{of:e,words:cu})],[x(`Actions`,`操作`),({id:e,status:t,body:n,subject:r})=>D.jsxs(`div`,{className:`row end`,children:[r&&t===`VISIBLE`&&D.jsxs(M,{label:x(`Reply`,`回复`),action:x(`Reply`,`回复`),submit:t=>S(su,{input:{...t,subjectId:r.id,replyToId:e}}),children:[D.jsx(`p`,{className:`prose quiet`,children:n}),D.jsx(G,{name:`body`,label:x(`Your reply`,`回复内容`),rows:3,required:!0})]}),D.jsx(I,{run:()=>S(ou,{id:e,hidden:t===`VISIBLE`}),children:t===`VISIBLE`?x(`Hide`,`隐藏`):x(`Show`,`显示`)})]}),`right`]]})})]})}},{path:`/banners`,title:x(`Banners`,`轮播图`),Icon:n,Screen:function(){return D.jsx(N,{title:x(`Banners`,`轮播图`),actions:D.jsx(ru,{}),children:D.jsx(y,{size:`small`,children:D.jsx(m,{operation:hl,variables:{},list:e=>e.allBanners,empty:x(`No banners yet. They head the storefront.`,`还没有轮播图。它们显示在商城首页顶部。`),columns:[[x(`Banner`,`轮播图`),({title:e,imageUrl:t})=>D.jsx(H,{wide:!0,url:t,children:e})],[x(`Leads to`,`跳转到`),({kind:e,target:t,url:n})=>D.jsxs(D.Fragment,{children:[t?.title??n??x(`Something deleted`,`目标已删除`),D.jsx(`div`,{className:`quiet`,children:tu[e][0]})]})],[x(`Status`,`状态`),({showing:e})=>D.jsx(z,{of:`${e}`,words:nu})],[x(`Period`,`展示时间`),({startsAt:e,endsAt:t})=>e||t?D.jsxs(D.Fragment,{children:[D.jsx(V,{at:e}),` – `,D.jsx(V,{at:t})]}):x(`Always`,`长期`)],[x(`Position`,`排序`),({position:e})=>e,`right`],[x(`Actions`,`操作`),e=>D.jsxs(`div`,{className:`row end`,children:[D.jsx(ru,{banner:e}),D.jsx(I,{danger:!0,confirm:x(`Delete this banner?`,`删除该轮播图？`),run:()=>S(eu,{id:e.id}),children:x(`Delete`,`删除`)})]}),`right`]]})})})}}]},{title:x(`System`,`系统`),screens:[{path:`/settings`,title:x(`Shipping and points`,`运费与积分`),Icon:gt,Screen:function(){return D.jsx(N,{title:x(`Shipping and points`,`运费与积分`),children:D.jsx(u,{read:C(ag,{},{gcTime:0}),children:({shop:e,pointRules:t})=>D.jsxs(`div`,{className:`halves`,style:{alignItems:`start`},children:[D.jsx(y,{size:`small`,title:x(`Shipping and stock`,`运费与库存`),children:D.jsxs(k,{initial:{showStock:e.showStock,shippingFee:e.shippingFee.amount,freeShippingFrom:e.freeShippingFrom?.amount},submit:e=>S(og,{input:e}),children:[D.jsx(q,{name:`shippingFee`,label:x(`Fee for each order`,`每单运费`),extra:x(`Orders already placed keep their fee.`,`不影响已有订单。`),required:!0}),D.jsx(q,{name:`freeShippingFrom`,label:x(`Free from goods worth`,`包邮门槛`),extra:x(`Before discounts. Empty for never.`,`按优惠前金额计算。留空表示不包邮。`)}),D.jsx(J,{name:`showStock`,label:x(`Show customers how many units are left`,`向顾客显示剩余库存`)})]})}),D.jsx(y,{size:`small`,title:x(`Points earned`,`积分规则`),children:D.jsxs(k,{initial:{...t},submit:e=>S(sg,{input:e}),children:[D.jsxs(`div`,{className:`fields`,children:[D.jsx(K,{name:`checkIn`,label:x(`For a check-in`,`每次签到`),required:!0}),D.jsx(K,{name:`referral`,label:x(`For a referral`,`每邀请一人`),required:!0}),D.jsx(K,{name:`completedOrder`,label:x(`For a completed order`,`每完成一单`),required:!0}),D.jsx(K,{name:`perUnitSpent`,label:x(`For each 1.00 spent`,`每消费 1.00`),required:!0})]}),D.jsx(pa,{name:`streakBonuses`,add:x(`Add a bonus for days running`,`添加连续签到奖励`),children:e=>D.jsxs(`div`,{className:`fields`,children:[D.jsx(K,{name:[e,`day`],label:x(`Days running`,`连续天数`),required:!0}),D.jsx(K,{name:[e,`points`],label:x(`Bonus points`,`奖励积分`),required:!0})]})})]})})]})})})}},{path:`/partners`,title:x(`Partner sites`,`合作站点`),Icon:fn,Screen:function(){let e=mh(),t=D.jsxs(M,{label:x(`New partner`,`新建合作站点`),button:A,initial:{confidential:!0,trusted:!1,scopes:tg.slice(0,3)},submit:e=>S(gh,{input:e}),onDone:t=>e(t.ssoClientCreate?.clientSecret),children:[rg,D.jsx(J,{name:`confidential`,label:x(`It has a server that can keep a secret`,`有可保管密钥的服务端`)})]});return D.jsx(N,{title:x(`Partner sites`,`合作站点`),actions:t,children:D.jsx(y,{size:`small`,children:D.jsx(m,{operation:hh,variables:{},list:e=>e.ssoClients,empty:x(`None yet. A partner signs customers in with this shop's accounts.`,`暂无。合作站点可以让顾客使用本店账号登录。`),columns:[[x(`Name`,`名称`),({name:e,trusted:t,disabled:n})=>D.jsxs(D.Fragment,{children:[e,` `,t&&D.jsx(W,{color:`blue`,children:x(`Our own`,`自有`)}),` `,n&&D.jsx(W,{color:`red`,children:x(`Disabled`,`已停用`)})]})],[x(`Client id`,`客户端 ID`),({clientId:e})=>D.jsx(he.Text,{copyable:!0,children:e})],[x(`Redirect URIs`,`回调地址`),({redirectUris:e})=>D.jsx(`code`,{children:e.join(`
`)})],[x(`Scopes`,`权限范围`),e=>e.scopes.join(` `)],[x(`Actions`,`操作`),e=>D.jsx(ig,{partner:e}),`right`]]})})})},adminOnly:!0},{path:`/webhooks`,title:x(`Webhooks`,`Webhook`),Icon:c,Screen:function(){let e=mh(),t=D.jsx(M,{label:x(`New webhook`,`新建 Webhook`),button:A,submit:e=>S(lg,{input:e}),onDone:t=>e(t.webhookCreate?.secret),children:gg});return D.jsx(N,{title:x(`Webhooks`,`Webhook`),actions:t,children:D.jsx(y,{size:`small`,children:D.jsx(u,{read:C(cg),children:({webhooks:e})=>D.jsx(h,{rows:e??[],empty:x(`None yet. A webhook tells another system of orders, payments and stock.`,`暂无。Webhook 会把订单、支付和库存事件通知给其他系统。`),columns:[[x(`Address`,`接收地址`),({id:e,url:t,description:n})=>D.jsxs(D.Fragment,{children:[D.jsx(o,{className:`prose`,to:`/webhooks/${e}`,children:t}),D.jsx(`div`,{className:`quiet`,children:n})]})],[x(`Events`,`事件`),e=>e.events.map(mg).join(`, `)],[x(`Status`,`状态`),({paused:e})=>D.jsx(z,{of:`${e}`,words:hg})],[x(`Failed`,`失败`),({deliveries:e})=>e.totalCount,`right`],[x(`Actions`,`操作`),e=>D.jsx(_g,{webhook:e}),`right`]]})})})})},below:{"/:id":function(){let{id:e=``}=F(),t=C(e_,{id:e}).data?.node,[n,r]=Q(`status`,x(`Status`,`状态`),a_),i=D.jsxs(D.Fragment,{children:[D.jsx(I,{size:`middle`,run:()=>S(n_,{id:e}),children:x(`Send a ping`,`发送测试`)}),D.jsx(I,{size:`middle`,run:()=>S(r_,{id:e}),children:x(`Replay the failed`,`重发失败消息`)})]});return D.jsxs(N,{title:x(`Deliveries`,`发送记录`),back:`/webhooks`,status:t?.__typename===`Webhook`&&D.jsx(`code`,{children:t.url}),actions:i,children:[D.jsx(`div`,{className:`row`,children:r}),D.jsx(y,{size:`small`,children:D.jsx(m,{operation:t_,variables:{id:e,status:n},refreshMs:5e3,list:({node:e})=>e?.__typename===`Webhook`?e.deliveries:null,empty:x(`No messages here.`,`没有消息。`),columns:[[x(`Event`,`事件`),({event:e})=>mg(e)],[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e,seconds:!0})],[x(`Status`,`状态`),e=>D.jsx(z,{of:e.status,words:a_})],[x(`Next try`,`下次重试`),({nextAttemptAt:e})=>D.jsx(V,{at:e,seconds:!0})],[x(`Attempts`,`尝试次数`),({attempts:e})=>e.length,`right`],[x(`Actions`,`操作`),e=>D.jsxs(`div`,{className:`row end`,children:[D.jsx(j,{label:x(`Details`,`详情`),title:e.messageId,width:760,children:()=>D.jsxs(`div`,{className:`stack`,children:[D.jsx(la,{text:e.body}),D.jsx(h,{rows:e.attempts,columns:o_,empty:x(`Not tried yet.`,`尚未发送。`)})]})}),D.jsx(I,{run:()=>S(i_,{id:e.id}),children:x(`Replay`,`重发`)})]}),`right`]]})})]})}},adminOnly:!0},{path:`/jobs`,title:x(`Jobs`,`定时任务`),Icon:t,Screen:function(){let[e=`jobs`,t]=Z(`tab`);return D.jsx(N,{title:x(`Jobs`,`定时任务`),children:D.jsx(y,{size:`small`,children:D.jsx(u,{read:C(oh,{},{refetchInterval:5e3}),children:({jobs:n,clusterNodes:r})=>D.jsx(g,{activeKey:e,onChange:t,destroyOnHidden:!0,items:[{key:`jobs`,label:x(`Schedules`,`计划`),children:D.jsx(uh,{jobs:n??[]})},{key:`history`,label:x(`History`,`运行记录`),children:D.jsx(ah,{names:n?.map(({name:e})=>e)??[]})},{key:`nodes`,label:x(`Nodes`,`节点`),children:D.jsx(ph,{nodes:r??[]})}]})})})})},adminOnly:!0},{path:`/dead-letters`,title:x(`Dead letters`,`死信`),Icon:ar,Screen:function(){let{isAdmin:e}=R(),t=x(`Discard it? Its work is never done.`,`确认丢弃？该工作将永远不会执行。`);return D.jsx(N,{title:x(`Dead letters`,`死信`),actions:D.jsx(I,{size:`middle`,run:()=>S(_m),children:x(`Retry all`,`全部重试`)}),children:D.jsx(y,{size:`small`,children:D.jsx(m,{operation:hm,variables:{},list:e=>e.deadLetters,empty:x(`None. Background work that keeps failing is listed here.`,`没有死信。反复失败的后台工作会列在这里。`),columns:[[x(`Work`,`工作`),({consumer:e,topic:t})=>D.jsxs(D.Fragment,{children:[e,D.jsx(`div`,{className:`quiet`,children:t})]})],[x(`Last error`,`最近错误`),({lastError:e})=>D.jsx(`code`,{children:e})],[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e})],[x(`Attempts`,`尝试次数`),({attempts:e})=>e,`right`],[x(`Actions`,`操作`),({id:n,topic:r,payload:i})=>D.jsxs(`div`,{className:`row end`,children:[D.jsx(j,{label:x(`Details`,`详情`),title:r,children:()=>D.jsx(la,{text:i})}),D.jsx(I,{run:()=>S(gm,{id:n}),children:x(`Retry`,`重试`)}),e&&D.jsx(I,{danger:!0,confirm:t,run:()=>S(eh,{id:n}),children:x(`Discard`,`丢弃`)})]}),`right`]]})})})}},{path:`/activity`,title:x(`Activity log`,`操作日志`),Icon:ue,Screen:function(){let[e,t]=ls(`action`,x(`Action, such as orderShip`,`操作名，如 orderShip`)),[n,r]=Z(`actor`),[i,a]=us();return D.jsxs(N,{title:x(`Activity log`,`操作日志`),children:[D.jsxs(`div`,{className:`row`,children:[t,D.jsx(oo,{className:`filter`,allowClear:!0,"aria-label":x(`By`,`操作人`),placeholder:x(`By`,`操作人`),value:n,onChange:e=>r(e?.toString())}),a]}),D.jsx(y,{size:`small`,children:D.jsx(m,{operation:pm,variables:{filter:{action:e,actorId:n,...i}},list:e=>e.activityLog,empty:x(`Nothing here. Every change by staff is listed.`,`没有记录。员工的每次改动都会列在这里。`),columns:[[x(`Action`,`操作`),e=>e.action],[x(`When`,`时间`),({createdAt:e})=>D.jsx(V,{at:e,seconds:!0})],[x(`By`,`操作人`),({actor:e})=>D.jsx(aa,{user:e})],[x(`From`,`来源`),({ipAddress:e})=>e],[x(`Outcome`,`结果`),({outcome:e})=>D.jsx(z,{of:e,words:mm})],[x(`Input`,`参数`),e=>D.jsx(j,{label:x(`Show`,`查看`),title:e.action,children:()=>D.jsx(la,{text:e.arguments})}),`right`]]})})]})},adminOnly:!0}]}],c_=T(`mutation SignOut { signOut { userErrors { ...Refusal } } }`);function l_(){return D.jsxs(`div`,{className:`brand`,children:[D.jsx(`img`,{src:`/admin/assets/gate-BIw20sIx.svg`,alt:``,width:28,height:28}),` Pailou`]})}function u_(){return D.jsx(b,{type:`text`,lang:x(`zh-CN`,`en`),onClick:fr,children:x(`中文`,`English`)})}function d_(){let{me:e,isAdmin:t}=R(),{pathname:n}=ae(),r=nt.useBreakpoint().lg??!0,[i,a]=E.useState(!1);E.useEffect(()=>void scrollTo(0,0),[n]);let s=D.jsx(`nav`,{"aria-label":x(`Screens`,`导航`),children:D.jsx(ut,{mode:`inline`,inlineIndent:16,selectedKeys:[`/${n.split(`/`)[1]}`],onClick:()=>a(!1),items:s_.map(({title:e,screens:n})=>({type:`group`,label:e,children:n.filter(({adminOnly:e})=>t||!e).map(({path:e,title:t,Icon:n})=>({key:e,icon:D.jsx(n,{"aria-hidden":!0}),label:D.jsx(o,{to:e,children:t})}))}))})}),c=D.jsx(ne,{status:`warning`,title:x(`Only an admin can open this screen.`,`仅管理员可以访问此页面。`)});return D.jsxs(`div`,{className:`frame`,children:[D.jsx(`a`,{className:`skip`,href:`#screen`,children:x(`Skip to the content`,`跳到主要内容`)}),r?D.jsxs(`aside`,{children:[D.jsx(l_,{}),s]}):D.jsx(ge,{open:i,onClose:()=>a(!1),placement:`left`,size:260,title:`Pailou`,styles:{body:{padding:0}},children:s}),D.jsxs(`div`,{children:[D.jsxs(`header`,{className:`bar`,children:[D.jsx(`span`,{children:!r&&D.jsx(b,{type:`text`,icon:D.jsx(on,{}),"aria-label":x(`Menu`,`菜单`),onClick:()=>a(!0)})}),D.jsx(b,{type:`text`,href:`/`,icon:D.jsx(it,{"aria-hidden":!0}),children:x(`Storefront`,`商城`)}),D.jsx(u_,{}),r&&D.jsx(`span`,{className:`quiet`,children:e.username}),D.jsx(I,{type:`text`,size:`middle`,icon:D.jsx(at,{"aria-hidden":!0}),silent:!0,run:()=>S(c_),onDone:()=>location.reload(),children:x(`Sign out`,`退出`)})]}),D.jsx(`main`,{id:`screen`,tabIndex:-1,children:D.jsxs(ie,{children:[s_.flatMap(({screens:e})=>e).flatMap(({path:e,Screen:n,below:r={},adminOnly:i})=>Object.entries({"":n,...r}).map(([n,r])=>D.jsx(en,{path:e+n,element:i&&!t?c:D.jsx(r,{})},e+n))),D.jsx(en,{path:`*`,element:D.jsx(P,{})})]})},n)]})]})}var f_=T(`mutation SignIn($input: SignInInput!) { signIn(input: $input) { userErrors { ...Refusal } } }`);function p_({customer:e,demo:t}){return D.jsx(`main`,{className:`gate`,children:D.jsx(y,{children:D.jsxs(`div`,{className:`stack`,children:[D.jsx(l_,{}),D.jsx(`h1`,{children:x(`Staff sign-in`,`员工登录`)}),e&&D.jsx(v,{type:`warning`,title:x(`You are signed in as ${e}, who is not staff.`,`当前账号 ${e} 不是员工。`)}),t&&D.jsx(v,{type:`info`,title:x(`Demo shop: sign in as admin or staff, with the password pailou-demo.`,`演示商店：账号 admin 或 staff，密码 pailou-demo。`)}),D.jsxs(k,{action:x(`Sign in`,`登录`),silent:!0,submit:e=>S(f_,{input:e}),children:[D.jsx(X.Item,{name:`login`,label:x(`Username, email or phone`,`用户名、邮箱或手机号`),rules:O,children:D.jsx(Y,{autoFocus:!0,autoComplete:`username`,autoCapitalize:`none`})}),D.jsx(X.Item,{name:`password`,label:x(`Password`,`密码`),rules:O,children:D.jsx(Y.Password,{autoComplete:`current-password`})})]}),D.jsxs(`div`,{className:`row spread`,children:[D.jsx(b,{type:`text`,href:`/`,children:x(`Storefront`,`商城`)}),D.jsx(u_,{})]})]})})})}var m_={token:{motion:!matchMedia(`(prefers-reduced-motion: reduce)`).matches,colorPrimary:`#17695b`,colorLink:`#17695b`,colorPrimaryBg:`#e7f3f0`,colorPrimaryBgHover:`#d7ebe6`,colorTextDescription:`#666`},components:{Menu:{itemHeight:32,itemMarginBlock:2,activeBarBorderWidth:0},Form:{itemMarginBottom:16,verticalLabelPadding:`0 0 4px`}}};document.documentElement.lang=dr,cr.createRoot(document.getElementById(`root`)).render(D.jsx(nr,{client:new de({defaultOptions:{queries:{networkMode:`always`,retry:(e,t)=>e<2&&t instanceof pr&&[`NETWORK`,`UNAVAILABLE`].includes(t.code)},mutations:{networkMode:`always`}}}),children:D.jsx(_t,{locale:ur===`zh`?le:er,theme:m_,button:{autoInsertSpace:!1},children:D.jsx(mt,{children:D.jsx(ft,{basename:`/admin`,children:D.jsx(function(){return D.jsx(u,{read:C(ea),children:({me:e,shop:t})=>e&&e.role!==`CUSTOMER`?D.jsx(ta,{value:{me:e,shop:t,isAdmin:e.role===`ADMIN`},children:D.jsx(d_,{})}):D.jsx(p_,{customer:e?.username,demo:t.demo})})},{})})})})}));