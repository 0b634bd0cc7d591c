"""Single sign-on through an organisation's own OpenID Connect provider."""
