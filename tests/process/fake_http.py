"""The bodies of requests to the fake Discord, and of its responses."""

import json

from aiohttp import web


def respond(body, status=200, **headers):
    # discord.py reads JSON only under this exact content type.
    return web.Response(
        body=json.dumps(body), status=status, content_type="application/json", headers=headers
    )


def refuse(code, status):
    return respond({"message": "Refused", "code": code}, status)


def too_many(seconds, *, is_global=False):
    """`Via` tells Discord's own 429 from Cloudflare's."""
    return respond({"retry_after": seconds, "global": is_global}, 429, Via="1.1 fake")


def banned():
    """Cloudflare's answer to an address that has been refused too often."""
    return web.Response(status=429, text="error code: 1015", headers={"Retry-After": "3600"})


def is_upload(request):
    # `content_type` parses the header, which would take a quarter of the fake's time.
    return request.headers.get("Content-Type", "").startswith("multipart/form-data")


async def payload_of(request):
    """With files, it is the first part of the form."""
    body = await request.read()
    if is_upload(request):
        body = body.partition(b"\r\n\r\n")[2].partition(b"\r\n--")[0]
    return json.loads(body)
