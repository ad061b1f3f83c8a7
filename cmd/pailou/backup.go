package main

import "github.com/pailou-shop/pailou/app"

type backupCommand struct {
	Folder string `arg:"" help:"A folder that does not exist yet."`
}

func (c backupCommand) Run(i *invocation) error {
	if err := app.Backup(i.ctx, i.config, c.Folder); err != nil {
		return err
	}
	i.printf("The shop is copied. To restore it, serve a copy of %s as --data-dir.\n", c.Folder)
	if i.config.Merchandise.Uploads != "" {
		i.printf("Not included: the uploads at --uploads.\n")
	}
	if i.config.SignOn.Secret != "" {
		i.printf("Not included: the --secret, which the restored shop needs.\n")
	}
	return nil
}
