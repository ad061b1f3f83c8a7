version: "2"

run:
  build-tags: [faults]

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - misspell
    - nolintlint
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - wastedassign
  exclusions:
    paths: [node_modules]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run app → resolvers, jobs, storage, adapters, auth → workflows → features → domain.
    # A new package under domain/ is a feature until it is listed as a workflow.
    depguard:
      rules:
        features:
          list-mode: lax
          files:
            - "**/domain/**"
            - "!$test"
            - "!**/domain/{cashier,checkin,checkout,fulfilment,importer,listing,perks,refunding,reward}/**"
          allow:
            - github.com/pailou-shop/pailou/domain$
            - github.com/pailou-shop/pailou/domain/admission$
            - github.com/pailou-shop/pailou/domain/catalog/search$
          deny:
            - { pkg: github.com/pailou-shop/pailou, desc: features import only the shared words }
        domain:
          list-mode: lax
          files: ["**/domain/**", "!$test"]
          allow: [github.com/pailou-shop/pailou/domain]
          deny:
            - { pkg: github.com/pailou-shop/pailou, desc: the domain imports nothing above it }
        app:
          list-mode: lax
          files: ["**/{adapters,auth,graph,jobs,resolvers,storage,web}/**", "!$test"]
          deny:
            - { pkg: github.com/pailou-shop/pailou/app, desc: only commands import app }
        implementations:
          list-mode: lax
          files: ["**/{adapters,auth,graph,jobs,resolvers}/**", "!$test"]
          deny:
            - { pkg: github.com/pailou-shop/pailou/storage, desc: app chooses the stores }
        sql-and-redis:
          list-mode: lax
          files: ["**/{adapters,app,auth,cmd,domain,graph,jobs,resolvers}/**", "!$test"]
          deny:
            - { pkg: github.com/uptrace/bun, desc: SQL belongs in storage }
            - { pkg: github.com/redis/go-redis, desc: Redis commands belong in storage }
        graphql:
          list-mode: lax
          files: ["**/{adapters,auth,domain,jobs,storage}/**", "!$test"]
          deny:
            - { pkg: github.com/99designs/gqlgen, desc: GraphQL belongs in resolvers }
            - { pkg: github.com/pailou-shop/pailou/graph, desc: GraphQL belongs in resolvers }
            - { pkg: github.com/pailou-shop/pailou/resolvers, desc: GraphQL belongs in resolvers }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
