"""A sealed checks file imports `unseal` from here, so this address has to last."""

from fromscratch.course.content.sealing import unseal as unseal
