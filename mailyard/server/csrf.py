from functools import cached_property
from urllib.parse import urlsplit

from django.conf import settings
from django.middleware.csrf import CsrfViewMiddleware


class PublicUrlCsrfMiddleware(CsrfViewMiddleware):
    """Behind a proxy that ends TLS, forms come from the public URL's origin, which the request does not show.

    CSRF_TRUSTED_ORIGINS can't hold it, because `--public-url` is read after the settings are.
    """

    @cached_property
    def allowed_origins_exact(self) -> set[str]:
        public = urlsplit(settings.PUBLIC_URL)
        return super().allowed_origins_exact | ({f"{public.scheme}://{public.netloc}"} if public.netloc else set())
