"""The certificate as a PDF. Import it lazily: only one function has reportlab."""
