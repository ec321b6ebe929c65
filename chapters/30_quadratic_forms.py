# %% [markdown]
# # Symmetric matrices and quadratic forms

# %%
print("Symmetric matrices and quadratic forms")
